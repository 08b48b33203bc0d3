"""Passes each of the page's calls to the one worker that this Python runs."""

import json

from tictactoe.common.messages import Problem

_calls: object = None


def dispatch(name: str, arguments: str) -> str:
    """Takes the arguments as JSON, and returns a reply as src/python/protocol.ts describes it.

    The first call names the worker, and makes its `Calls`. Each later one names a method.
    """
    global _calls
    try:
        if _calls is None:
            worker = __import__(f"page.workers.{name}.calls", None, None, ["Calls"])
            _calls = worker.Calls(*json.loads(arguments))
            return json.dumps({"answer": None})
        return json.dumps({"answer": getattr(_calls, name)(*json.loads(arguments))})
    except Problem as problem:
        return json.dumps({"problem": problem.args[0]})
    except Exception as error:  # noqa: BLE001  (The page shows it.)
        return json.dumps({"error": str(error) or type(error).__name__})
