"""Draws the manual's picture of the printed case, from the files that case.py builds."""

import io
from pathlib import Path

import numpy as np
import trimesh
from matplotlib.collections import PolyCollection
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from PIL import Image
from trimesh.creation import box, cylinder
from trimesh.transformations import euler_matrix

# The rows are the directions to the picture's right, to its top and to the eye.
VIEW = euler_matrix(np.radians(-118), np.radians(-44), 0, "szxy")[:3, :3]
LIGHT = (0.3, 0.55, 0.78)
LIFT = 122  # how far the lid is lifted, in mm
SCREWS = [(x, y) for x in (-33, 33) for y in (-35, 35)]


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
    for words, point, label_at in (
        ("4 screws", (-35, 36, LIFT + 19), (66, 130)),
        ("Lid", (0, 35, LIFT), (68, 88)),
        ("Key A", (-19, 19, LIFT), (74, 108)),
        ("Post", (33, -35, 28), (-64, 36)),
        ("BOOTSEL", (-3.5, 26, 7.5), (66, 46)),
        ("Board, face up,\nhiding the rib", (4, -6, 5), (-52, -40)),
        ("USB opening", (4, 40.4, 4), (62, -36)),
    ):
        tip = tuple(VIEW[:2] @ point)
        axes.annotate(words, tip, label_at, ha="center", size=12, arrowprops={"arrowstyle": "->"})

    # It is drawn large for smooth edges, and saved with few colours for a small file.
    large = io.BytesIO()
    figure.savefig(large, dpi=330)
    picture = Image.open(large).convert("RGB").reduce(3)
    picture.quantize(64, Image.Quantize.FASTOCTREE).save(file, optimize=True)
