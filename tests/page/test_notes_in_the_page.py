"""The editor gives the notes that `flash` gives, though it runs on another Python."""

from support.everyday import SNIPPETS
from tictactoe.flashing.inspection import player_findings

CHECK_EACH = """async (sources) => {
  const { Python } = await import('page/python.js');
  const tutor = new Python('tutor'), notes = [];
  for (const source of sources) notes.push((await tutor.call('check', source)).lacks);
  return notes;
}"""


def test_every_snippet_gets_the_same_notes_as_on_the_laptop(open_tab):
    sources = [snippet.source for snippet in SNIPPETS]
    in_the_page = open_tab("#make").page.evaluate(CHECK_EACH, sources)
    for source, notes in zip(sources, in_the_page, strict=True):
        findings = player_findings(source.encode(), lambda module: False)
        assert notes == [finding.text.removeprefix("mine.py, ") for finding in findings], source
