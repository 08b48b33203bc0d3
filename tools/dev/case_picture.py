"""Draws the manual's picture of the printed case, from the files that case.py builds."""

import io
from base64 import b64encode
from pathlib import Path

import numpy as np
import trimesh
from matplotlib.collections import PolyCollection
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from PIL import Image
from trimesh.creation import box, cylinder
from trimesh.transformations import euler_matrix

from tictactoe.building import svg
from tictactoe.common.messages import Message, message
from tictactoe.words import words

# The rows are the directions to the picture's right, to its top and to the eye.
VIEW = euler_matrix(np.radians(-118), np.radians(-44), 0, "szxy")[:3, :3]
LIGHT = (0.3, 0.55, 0.78)
LIFT = 122  # how far the lid is lifted, in mm
SCREWS = [(x, y) for x in (-33, 33) for y in (-35, 35)]
WIDTH, HEIGHT, LINE_HEIGHT = 506, 561, 22  # in pixels
# Each label has the point of the case that it names, and its position in the picture.
LABELS: list[tuple[Message | str, tuple[float, float, float], tuple[int, int]]] = [
    (message("drawing-case-screws"), (-35, 36, LIFT + 19), (66, 130)),
    (message("drawing-case-lid"), (0, 35, LIFT), (68, 88)),
    (message("drawing-case-key-a"), (-19, 19, LIFT), (74, 108)),
    (message("drawing-case-post"), (33, -35, 28), (-64, 36)),
    ("BOOTSEL", (-3.5, 26, 7.5), (66, 46)),
    (message("drawing-case-board"), (4, -6, 5), (-52, -40)),
    (message("drawing-case-opening"), (4, 40.4, 4), (62, -36)),
]


def _pieces(folder: Path) -> list[tuple[trimesh.Trimesh, str]]:
    """Returns the default case with a Pico, its plug and the screws, each with a colour."""
    pieces = [
        (trimesh.load_mesh(folder / "box.stl"), (0, 0, 0), "#8f87e0"),
        (trimesh.load_mesh(folder / "plate.stl"), (0, 0, LIFT), "#ff9a48"),
        (box((21, 51, 1)), (0, 12.5, 4.5), "#1f9d55"),
        (box((8, 5.6, 2.6)), (0, 36.5, 6.3), "#d0d0d0"),  # the socket
        (box((7, 7, 1)), (0, 12.5, 5.5), "#303030"),  # the chip
        (box((3.2, 4.3, 2.5)), (-3.5, 26, 6.3), "#ffffff"),  # BOOTSEL
        (box((10, 16, 6)), (0, 62, 6.3), "#606060"),  # the plug
        (box((7, 6, 2)), (0, 51, 6.3), "#d0d0d0"),
        (box((3, 10, 3)), (0, 75, 6.3), "#606060"),
    ]
    for x, y in SCREWS:
        pieces.append((cylinder(1.5, 8, sections=12), (x, y, LIFT + 13), "#909090"))
        pieces.append((cylinder(2.8, 2, sections=12), (x, y, LIFT + 18), "#909090"))
    return [(mesh.apply_translation(offset), color) for mesh, offset, color in pieces]


def draw(folder: Path, file: Path) -> None:
    """Draws how the case goes together, with the lid and the screws lifted off."""
    triangles, colors = [], []
    for mesh, color in _pieces(folder):
        # Triangles are painted from back to front, which works only if they are small.
        small = trimesh.Trimesh(*trimesh.remesh.subdivide_to_size(mesh.vertices, mesh.faces, 1.2))
        seen = small.face_normals @ VIEW[2] > 0
        triangles.append(small.triangles[seen] @ VIEW.T)
        brightness = 0.62 + 0.38 * small.face_normals[seen] @ LIGHT
        colors.append(brightness[:, None] * to_rgb(color))
    corners = np.concatenate(triangles)
    order = corners[:, :, 2].mean(axis=1).argsort()
    paint = np.concatenate(colors)[order]

    figure = Figure(figsize=(4.6, 5.1))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(-78, 90), ylim=(-44, 141), aspect="equal")
    axes.set_axis_off()
    axes.add_collection(PolyCollection(list(corners[order, :, :2]), color=paint, linewidth=0.2))
    labels = []
    for label, point, (x, y) in LABELS:
        # The arrow is painted, and starts at invisible words. The real words are the SVG's.
        tip, arrow = tuple(VIEW[:2] @ point), {"arrowstyle": "->"}
        axes.annotate(words(label), tip, (x, y), ha="center", size=12, alpha=0, arrowprops=arrow)
        across, up = axes.transLimits.transform((x, y))
        lines = range(words(label).count("\n") + 1)
        for line in lines:
            down = HEIGHT * (1 - up) - 7 - LINE_HEIGHT * (lines[-1] - line)
            labels.append(svg.text(round(WIDTH * across), round(down), label, 18, line=line))
    image = f'<image width="{WIDTH}" height="{HEIGHT}" href="{_as_png(figure)}"/>'
    drawing = svg.picture(message("build-case-picture"), WIDTH, HEIGHT, [image, *labels])
    file.write_text(drawing, encoding="utf-8")


def _as_png(figure: Figure) -> str:
    """Returns a data URL. It is drawn large for smooth edges, and has few colours to be small."""
    large, small = io.BytesIO(), io.BytesIO()
    figure.savefig(large, dpi=330)
    picture = Image.open(large).convert("RGB").reduce(3)
    picture.quantize(64, Image.Quantize.FASTOCTREE).save(small, "png", optimize=True)
    return "data:image/png;base64," + b64encode(small.getvalue()).decode()
