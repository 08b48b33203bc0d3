"""The menu: the top row and I start a game, D to H choose the opponent."""

from engine.colors import VIOLET, WHITE, blink, dim
from engine.rules import LETTERS
from engine.screens import Screen
from engine.screens.forget import Forget
from engine.screens.game import HUMAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.toy import Toy

CHOICES = ("random", "classic", "ranked", "learner", "perfect")  # on D to H
UNCHOSEN = dim(WHITE, 8)


class Menu(Screen):
    waiting = True

    def __init__(self, toy: "Toy") -> None:
        super().__init__(toy)
        toy.say("menu " + toy.opponent)

    def press(self, square: int) -> None:
        toy, key = self.toy, LETTERS[square]
        if key == "A":
            toy.start_game(HUMAN, toy.opponent)
        elif key == "B":
            toy.start_game(HUMAN, HUMAN)
        elif key == "C":
            toy.start_game(toy.opponent, HUMAN)
        elif key == "I":
            toy.start_game(toy.opponent, toy.opponent)
        else:
            toy.opponent = CHOICES[square - 3]
            toy.open_menu()

    def hold(self, square: int) -> None:
        if LETTERS[square] == "G":
            self.toy.screen = Forget(self.toy)

    def colors(self) -> list[int]:
        x, o = self.toy.options.x_color, self.toy.options.o_color
        choices = [WHITE if name == self.toy.opponent else UNCHOSEN for name in CHOICES]
        return [x, blink(x, self.age, 1200) or o, o] + choices + [VIOLET]
