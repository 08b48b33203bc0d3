"""Draws learning curves, which show how the results of a run of games add up."""

import warnings
from io import BytesIO
from itertools import accumulate
from pathlib import Path

from tictactoe.common.messages import Problem
from tictactoe.errors import plain
from tictactoe.files import replace_whole, require_sealed, sealed

try:
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator
except ImportError:
    raise Problem("--plot needs matplotlib: install it with `pip install matplotlib`.") from None

EXTENSIONS = (".png", ".svg", ".pdf", ".jpg", ".jpeg")
CURVES = (("X", "X wins", "#ff6000"), ("O", "O wins", "#0060ff"), ("tie", "ties", "#808080"))


def require_writable(file: Path) -> None:
    if file.suffix.lower() not in EXTENSIONS:
        raise Problem(f"cannot draw {file}: its name must end in one of {', '.join(EXTENSIONS)}.")
    require_sealed(file)


def draw(runs: dict[str, list[str]], file: Path) -> None:
    """Draws a panel for each titled run. A curve goes flat when its result stops happening."""
    figure = Figure(figsize=(1 + 4.5 * len(runs), 3.8), layout="constrained")
    panels = figure.subplots(1, len(runs), sharey=True, squeeze=False)[0]
    for panel, (title, results) in zip(panels, runs.items()):
        for result, label, color in CURVES:
            totals = list(accumulate((each == result for each in results), initial=0))
            panel.plot(totals, color=color, linewidth=2, label=f"{label}: {totals[-1]:,}")
        panel.set_title(plain(title), parse_math=False)
        panel.set_xlabel("games played")
        for axis in (panel.xaxis, panel.yaxis):
            axis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
        panel.spines[["top", "right"]].set_visible(False)
        panel.legend(frameon=False, loc="upper left")
    panels[0].set_ylabel("games so far")
    picture = BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # A letter that the font lacks becomes a box.
        figure.savefig(picture, format=file.suffix[1:].lower(), dpi=110)
    replace_whole(file, sealed(picture.getvalue()))
