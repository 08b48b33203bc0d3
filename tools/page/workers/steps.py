"""Runs one step of a referee, for the page."""

from tictactoe.common.league.referee import Referee

from engine import TYPE_CHECKING

if TYPE_CHECKING:
    from tictactoe.common.player.loader import Reply


def step_of(referee: Referee, replies: "list[tuple[str, Reply]]") -> dict[str, object]:
    """Gives the referee the replies, and returns its next requests and its state."""
    requests = referee.step(replies)
    return {
        "requests": requests,
        "files": list(referee.files),
        "hasWork": bool(referee.built_ins_turns),
        "isOver": referee.is_over,
    }
