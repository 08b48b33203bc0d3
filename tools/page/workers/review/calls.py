"""Answers "Why did I lose?"."""

from tictactoe.common.best_play import WIN, scores_of
from tictactoe.common.messages import Message, message, one_of
from tictactoe.common.pictures import replay_of
from tictactoe.common.positions import position_after

from engine import games
from engine.rules import LETTERS, SQUARES


def turning_point(rules: str, moves: str) -> tuple[int, list[int]]:
    """Returns the number of the loser's last move that had a choice, and the squares that held.

    If no square ever held, it returns the loser's first move, and no squares.
    """
    for number in range(len(moves) - 1, 0, -2):
        scores = scores_of(position_after(moves[: number - 1], rules))
        if held := [square for square in sorted(scores) if scores[square] >= 0]:
            return number, held
    return number, []


def _explanation(rules: str, moves: str, held: list[int]) -> list[Message]:
    """Takes the moves up to the turning point."""
    if not held:
        return [message("review-lost-from-the-start", opening=moves[0])]
    square, before = LETTERS.index(moves[-1]), position_after(moves[:-1], rules)
    if scores_of(before)[square] != 1 - WIN:
        cause = "review-first-move" if len(moves) <= 2 else "review-trap"
    else:
        cause = "review-no-block" if before.blocking_moves() else "review-left-open"
    wins = before.winning_moves()
    cure = message(
        "review-could-win" if wins else "review-could-hold", squares=one_of(wins or held)
    )
    return [message(cause, square=moves[-1]), cure]


class Calls:
    def review(self, rules: str, moves: str, winner: str) -> dict[str, object]:
        """Returns a replay of a game that a person lost, with the squares that would have held."""
        number, held = turning_point(rules, moves)
        you = message("review-you")
        x, o = (winner, you) if len(moves) % 2 else (you, winner)
        game = replay_of(games.named(rules), moves, x, o)
        # The line that won shows the danger, but only if it came with the very next move.
        line = position_after(moves, rules).line if number == len(moves) - 1 else 0
        danger = [square for square in SQUARES if line >> square & 1]
        game["turningPoint"] = {"move": number if held else 1, "held": held, "danger": danger}
        return {"game": game, "explanation": _explanation(rules, moves[:number], held)}
