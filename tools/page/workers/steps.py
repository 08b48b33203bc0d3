"""One step of a referee, as web/refereeing.js takes it."""

from tictactoe.common.league.referee import Referee

from engine import TYPE_CHECKING

if TYPE_CHECKING:
    from tictactoe.common.player.loader import Reply


def step_of(referee: Referee, replies: "list[tuple[str, Reply]]") -> dict[str, object]:
    requests = referee.step(replies)
    return {
        "requests": requests,
        "files": list(referee.files),
        "hasWork": bool(referee.built_ins_turns),
        "isOver": referee.is_over,
    }
