"""A tab with the page in it, used by the names that a person sees."""

import json
import re

from playwright.sync_api import expect

from dev.browser import console_lines, type_line, wait_for_line
from support import puzzle_solver
from support.rig import KEYS, facts_in
from tictactoe.common.memory.grids import pattern_of
from tictactoe.common.memory.names import facts_named

from engine.rules import replay

expect.set_options(timeout=30_000)  # A busy machine is slow, and no test here is about speed.
EDGE = pattern_of(".O..X....")  # O's losing answer to the centre
ENDLESS = "def choose(position):\n    while True: print('again')\n"
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
SIDEWAYS = PHONE | {"viewport": {"width": 844, "height": 340}}
UNFOLD = """(name) => {
  for (const control of document.querySelectorAll(".fold :is(a, button)")) {
    if ((control.ariaLabel ?? control.textContent) === name) control.closest(".fold").open = true;
  }
}"""
DROP = """(target, [name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  const { x, y } = target.getBoundingClientRect();
  const options = { dataTransfer, bubbles: true, cancelable: true, clientX: x, clientY: y };
  return target.dispatchEvent(new DragEvent("drop", options));
}"""


class Tab:
    def __init__(self, page):
        self.page = page

    def key(self, letter):
        return self.page.get_by_role("button", name=re.compile(f"^{letter},"))

    def keys_say(self, **names):
        for letter, name in names.items():
            expect(self.key(letter)).to_have_accessible_name(f"{letter}, {name}")

    def click(self, letters):
        for letter in letters:
            self.key(letter).click()

    def unfold(self, name):
        """Opens "More" or "For grown-ups", if that control is behind it."""
        self.page.evaluate(UNFOLD, name)

    def find(self, name):
        self.unfold(name)
        dialog = self.page.get_by_role("dialog")
        return (dialog if dialog.count() else self.page).get_by_role(
            "button", name=name, exact=True
        )

    def button(self, *names):
        for name in names:
            self.find(name).click()

    def is_chosen(self, *names):
        for name in names:
            expect(self.find(name)).to_have_attribute("aria-pressed", "true")

    def enter(self, room):
        self.unfold(room)
        self.page.get_by_role("link", name=room, exact=True).click()
        self.says("[aria-current=page]", room)

    def who(self, *buttons, name=None):
        self.page.get_by_role("button", name="Who is playing").click()
        if name is not None:
            self.page.get_by_role("textbox", name="Name").fill(name)
        self.button(*buttons)

    def type(self, line):
        type_line(self.page, line)

    def lines(self, *starts):
        lines = console_lines(self.page).all_text_contents()
        return [line for line in lines if line.startswith(starts or "")]

    def hears(self, start, count=1):
        wait_for_line(self.page, start, count)
        return self.lines(start)[-1]

    def after(self, action, start):
        """Does the action, and returns the next console line with that start."""
        seen = len(self.lines(start))
        action()
        return self.hears(start, seen + 1)

    def says(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)

    def notices(self, text):
        self.says(".notice", text)
        expect(self.page.locator(".notice")).to_be_in_viewport(ratio=1)

    def write(self, source):
        self.editor().fill(source)

    def editor(self):
        self.button("Python")
        return self.page.get_by_role("textbox", name="mine.py")

    def laid_cards(self):
        return self.page.get_by_role("list", name="Your cards").locator("b")

    def code(self):
        return self.editor().evaluate(
            "(box) => [...box.children].map((line) => line.textContent).join('\\n')"
        )

    def paste(self, source):
        self.editor().press("Control+a")
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.page.evaluate("(text) => navigator.clipboard.writeText(text)", source)
        self.page.keyboard.press("Control+v")

    def load(self, button, file):
        with self.page.expect_file_chooser() as chooser:
            self.button(button)
        chooser.value.set_files(file)

    def drop(self, selector, name, text):
        """Drops a file there, and returns whether the browser would have opened it."""
        return self.page.locator(selector).evaluate(DROP, [name, text])

    def stored(self):
        return self.page.evaluate("({ ...localStorage })")

    def save(self, button):
        with self.page.expect_download() as download:
            self.button(button)
        return download.value

    def saved_facts(self, button="Save my work"):
        if self.find("Save memory").count() and not self.find(button).count():
            return facts_in(self.save("Save memory").path().read_bytes())
        return facts_named(self.saved_work(button)["facts"])

    def saved_work(self, button="Save my work"):
        return json.loads(self.save(button).path().read_bytes())

    def reload(self):
        self.page.reload()
        self.hears("menu")

    def moves(self):
        lines = self.lines("game ", "X ", "O ")
        start = max(at for at, line in enumerate(lines) if line.startswith("game"))
        return "".join(line[2] for line in lines[start + 1 :])

    def move(self, letter):
        """Plays a move, and waits for the next turn or for the end of the game."""
        seen = len(self.lines("turn", "result"))
        self.click(letter)
        ends = console_lines(self.page).filter(has_text=re.compile("^(turn|result)"))
        ends.nth(seen).wait_for(state="attached")

    def finish_game(self, choose):
        self.says("#tip", "Your turn")
        while not (position := replay(self.moves())).result:
            self.move(KEYS[choose(position)])
        return position

    def solve(self):
        """Solves the puzzle that is starting, which must take one move."""
        self.says("#tip", "Pick a square")
        _, _, rules, game, _ = self.lines("puzzle ")[-1].split()
        rules = puzzle_solver.RULES[rules]
        (square,) = puzzle_solver.right_moves(rules, rules.state_of(game), 1)
        return self.after(lambda: self.page.keyboard.press(KEYS[square]), "solved")


def to_win(position):
    """Returns the centre as a first move, and after that any move that forces a win."""
    board = puzzle_solver.Normal.state_of(position.moves)
    wins = (puzzle_solver.right_moves(puzzle_solver.Normal, board, moves) for moves in (1, 2, 3))
    first = [] if position.moves else [4]
    return (
        first or next(filter(None, wins), position.blocking_moves() or position.free_squares())
    )[0]
