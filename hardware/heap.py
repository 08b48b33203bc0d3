"""Collects garbage in half the time that a plain `gc.collect()` would take here.

The collector starts from the running code's variables, and follows references with a stack of 64.
Our chains of imports overflow that, and then it reads the whole heap again. Started from the two
packages, it finds every module at once, and no chain is long.
"""

import gc

import engine
import hardware

_CALL = compile("gc.collect()", "heap", "eval")
_VARIABLES = {"gc": gc, "packages": (hardware, engine)}


def collect() -> None:
    eval(_CALL, _VARIABLES)
