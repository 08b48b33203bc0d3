"""The editor gives the notes that `flash` gives, though it runs on another Python and Fluent."""

from dev.browser import module_address
from support.everyday import SNIPPETS
from tictactoe.players.on_board import player_notes

CHECK_EACH = """async ([pythonModule, wordsModule, sources]) => {
  const { Python } = await import(pythonModule);
  const { words } = await import(wordsModule);
  const tutor = new Python('tutor'), notes = [];
  for (const source of sources) notes.push((await tutor.call('check', source)).notes);
  return notes.map((each) => each.map(words));
}"""


def test_every_snippet_gets_the_same_notes_as_on_the_laptop(open_tab):
    sources = [snippet.source for snippet in SNIPPETS]
    modules = map(module_address, ("python/python.ts", "words.tsx"))
    in_the_page = open_tab("#make").page.evaluate(CHECK_EACH, [*modules, sources])
    for source, notes in zip(sources, in_the_page, strict=True):
        on_the_laptop = player_notes(source.encode(), lambda module: False)
        assert notes == [note.removeprefix("mine.py, ") for note in on_the_laptop], source
