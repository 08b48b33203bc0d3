"""Skips a test whose tools this machine lacks."""

import os

import pytest


def need(variable):
    """Skips the test unless that environment variable, which names a UF2, is set."""
    if variable not in os.environ:
        pytest.skip("set " + variable)


def missing(reason):
    """Skips the test for lack of a tool, or fails it in CI, which installs them all."""
    __tracebackhide__ = True
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
