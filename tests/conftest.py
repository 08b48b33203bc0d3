import gc
import io
import math
import os
import signal
import sys
from pathlib import Path

import pytest
from hypothesis import settings

# `python -m pytest` puts the checkout first, where code.py would hide the `code` that pdb needs.
ROOT = Path(__file__).resolve().parents[1]
sys.path.sort(key=lambda entry: Path(entry).resolve() == ROOT)

pytest.register_assert_rewrite("support")
from support import commands, folders, needs, rig  # noqa: E402
from tictactoe.cli import main  # noqa: E402
from tictactoe.page import npm  # noqa: E402

# A background job ignores Ctrl-C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
gc.set_threshold(100_000)  # The exhaustive tests make many objects, and few cycles.
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def nothing_real(tmp_path_factory, monkeypatch):
    """No test finds a real drive or port, or reaches the user's folders or the network."""
    home = tmp_path_factory.mktemp("home")
    for name in ("HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME"):
        monkeypatch.setenv(name, str(home))
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *args, **kwargs: home / "tictactoe")
    monkeypatch.setattr("psutil.disk_partitions", list)
    monkeypatch.setattr(commands.PORT_LISTER, tuple)
    monkeypatch.setattr("tictactoe.flashing.circuitpython.SERVER", "no-server:")
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *args, **kwargs: home / "cache")
    yield
    rig.Rig.power_all_off()


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs the command in this process, and returns its exit code, stdout and stderr."""
    monkeypatch.setattr("tictactoe.progress.QUIET_SECONDS", math.inf)  # A busy machine is slow.

    def run(*arguments, stdin=None):
        if stdin is not None:
            monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        try:
            code = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            code = stop.code
        return commands.Outcome(code, *capsys.readouterr())

    return run


@pytest.fixture
def drive(tmp_path):
    return folders.make_drive(tmp_path / "CIRCUITPY")


@pytest.fixture(scope="session")
def node_modules():
    """The page's npm packages. `make test` installs them, since no test may reach the network."""
    if not npm.is_installed():
        needs.missing("run `npm ci` in tools/page")
    return npm.PAGE / "node_modules"


def pytest_collection_modifyitems(items):
    for item in items:
        if "node_modules" in item.fixturenames:
            item.add_marker("page")
