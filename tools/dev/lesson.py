"""Turns the lessons and the pupils' sheets into a release's pages, for a teacher with no clone."""

import re
from html import escape

from markdown_it import MarkdownIt

from tictactoe import PROJECT

PAGES = ("lesson", "pupil-sheet", "lesson-2", "pupil-sheet-2")
PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{style}</style>
<body class="{name}">
{body}
</body>
</html>
"""


def page_of(name: str) -> str:
    """Returns docs/NAME.md as HTML, in which a room's address, such as `#learn`, links to it."""
    text = (PROJECT / f"docs/{name}.md").read_text(encoding="utf-8")
    linked = re.sub(r"`(#\w+)`", r"[`\1`](index.html\1)", text).replace(".md)", ".html)")
    return PAGE.format(
        title=escape(text.splitlines()[0].removeprefix("# ")),
        style=(PROJECT / "tools/dev/lesson.css").read_text(encoding="utf-8"),
        name=name,
        body=MarkdownIt().enable("table").render(linked),
    )
