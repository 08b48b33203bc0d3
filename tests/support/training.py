"""Trains players made from cards with the page's own code, but seeded and without a browser."""

from page.workers.player.practice import Practice
from support.folders import SAMPLES
from tictactoe.common.player.learned import joined, split
from tictactoe.common.player.loader import PlayerFile
from tictactoe.common.player.source import LARGEST

OWN = 0
TRAINED = (SAMPLES / "trained_cards.py").read_text()
FIVE_CARDS, _ = split(TRAINED, "mine.py")
THREE_CARDS = "\n".join(line for line in FIVE_CARDS.split("\n") if "ing_moves()" not in line)


class Pupil:
    """The loader changes the working folder and `sys.path`, so a test must restore those."""

    def __init__(self, file, code, rules, seed):
        file.write_text(code)
        self.player = PlayerFile("mine.py", str(file), {}, print)
        self.code, self.rules, self.seed = code, rules, seed

    def train(self, teacher):
        return self._endings(teacher, 1000, self.seed, learns=True)

    def examine(self, rival):
        before = dict(self.memory())
        endings = self._endings(rival, 200, 1, learns=False)
        assert self.memory() == before
        return endings

    def memory(self):
        return self.player.memory(OWN, self.rules)

    def hand_in(self):
        return joined(self.code, {self.rules: self.memory()}, LARGEST)

    def _endings(self, rival, games, seed, learns):
        practice = Practice(self.player, OWN, self.rules, rival, games, seed, learns)
        endings = []
        while len(endings) < games:
            step = practice.play_on()
            assert not step["fault"]
            endings += step["endings"]
        assert step["isOver"] and len(endings) == games
        return endings
