"""The case, as OpenSCAD builds it, with blocks that stand in for the parts inside.

Sizes are in millimetres from the middle of the floor: x to the right, y to the back, and z up.
"""

import functools
import itertools
import re
import shutil
from types import SimpleNamespace
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
import pytest
import trimesh

from dev import case, case_picture
from support.needs import missing
from support.solids import apart, block, clear, solid_at
from tictactoe.common.messages import Problem


class Board(NamedTuple):
    width: float
    length: float
    thickness: float
    socket: float  # how far it sticks out
    socket_height: float
    plug: tuple  # the largest overmould that the USB standard allows
    button: tuple  # to the right of the middle, and from the socket's end
    lifts: tuple = (0, 1)  # above the rib, on thin tape and on foam tape


# These sizes are from Adafruit's board files and KiCad's Pico footprint. Heights are typical.
MICRO_B, TYPE_C = (10.6, 8.5), (12.35, 6.5)
BOARDS = {
    "pico": Board(21, 51, 1, 1.3, 2.6, MICRO_B, (-3.5, 12)),
    "feather": Board(22.86, 50.8, 1.6, 1.2, 3.2, TYPE_C, (3.81, 49)),
    "kb2040": Board(17.78, 33.02, 1.6, 1.2, 3.2, TYPE_C, (-5.02, 30.23)),
    # Its chip is on its underside.
    "qtpy": Board(17.78, 20.7, 1.6, 1.03, 3.2, TYPE_C, (-3.73, 11.3), lifts=(1, 2)),
    "no preset": Board(18, 24, 1.6, 1, 3.2, TYPE_C, (0, 12)),
}
PITCH = 19.05
NEOKEYS = {"snap-apart": (19.05, 19.05), "breakout": (21.8, 21.59)}  # row pitch, and board length
WAYS = [*itertools.product(list(BOARDS)[:4], NEOKEYS), ("no preset", "snap-apart")]
HEIGHT, BACK, RIB, SHEET = 28, 38, 3, 1.5
TOP = HEIGHT + 1.5

# A DIP-14 in a socket on a scrap of 7 by 11 holes, and an upright 100 µF can with its legs
SHIFTER = block(24, 0, 18, 28, 1, 14)
CAPACITOR = block(-24, 0, 8, 8, 1, 15)


@pytest.fixture(scope="module")
def make(tmp_path_factory):
    if not shutil.which("openscad"):
        missing("openscad is not on PATH")

    @functools.cache
    def make(*choices):
        folder = tmp_path_factory.mktemp("case")
        case.build(folder, list(choices))
        box, plate = (trimesh.load_mesh(folder / name) for name in ("box.stl", "plate.stl"))
        return SimpleNamespace(folder=folder, box=box, plate=plate, svg=folder / "flat.svg")

    return make


@pytest.fixture(params=WAYS, ids=" ".join)
def built(request, make):
    board, keys = request.param
    choice = "board_size=[18,24]" if board == "no preset" else f"board={board}"
    made = make(choice, f"keys={keys}")
    lid = made.plate.copy().apply_translation((0, 0, HEIGHT))
    return SimpleNamespace(**vars(made), lid=lid, name=board, board=BOARDS[board], keys=keys)


@pytest.fixture(params=["printed", "card"])
def tray(request, built):
    return built.box if request.param == "printed" else card(built.svg).tray


def middle(points):
    return (points.min(axis=0) + points.max(axis=0)) / 2


def size(points):
    return np.ptp(points, axis=0)


def glued(blocks):
    return trimesh.util.concatenate([trimesh.creation.box(bounds=each) for each in blocks])


def bounds(points):
    return np.array([points.min(axis=0), points.max(axis=0)])


def page_of(svg):
    """Returns the corners of each cut and dotted line, and each label with its middle. y is up."""
    root = ElementTree.parse(svg).getroot()
    paths = re.findall(r"M[^z]*", root.find("*[@id='cuts']").get("d"))
    cuts = [np.array(re.findall(r"(\S+),(\S+)", each), float) * (1, -1) for each in paths]
    dotted, labels = [], []
    for each in root.findall("*[@class='dotted']"):
        x, y, width, height = (float(each.get(name)) for name in ("x", "y", "width", "height"))
        dotted.append(np.array([(x, -y - height), (x + width, -y)]))
    for each in root.findall("*[@class='label']"):
        x, y = re.match(r"translate\((\S+) (\S+)\)", each.get("transform")).groups()
        labels.append((" ".join(each.itertext()), np.array([float(x), -float(y)])))
    return SimpleNamespace(root=root, cuts=cuts, dotted=dotted, labels=labels)


def named(page, words):
    """Returns the outlines that have a label with those words, from left to right."""
    points = [np.array([point, point]) for label, point in page.labels if words in label]
    found = [cut for cut in page.cuts if any(apart(bounds(cut), point) < 0 for point in points)]
    return sorted(found, key=lambda cut: middle(cut)[0])


def ring_of(page, kind, panel, top):
    """Stands the walls or the rims along a panel's edges, flush with them."""
    x, y = (size(panel) - SHEET) / 2
    blocks = []
    for side, piece in zip((-1, 1), named(page, f"side {kind}")):
        length, height = size(piece)
        blocks.append(block(side * x, 0, SHEET, length, top - height, top))
    for side, name in ((-1, "front"), (1, "back")):
        parts = [each for each in named(page, f"{name} {kind}") if each is not panel]
        points = np.vstack(parts)
        points -= (middle(points)[0], points[:, 1].max() - top)
        xs, zs = (np.unique(points[:, axis].round(3)) for axis in (0, 1))
        # A notch leaves two cheeks, and a lintel unless it goes right through.
        for (left, right), low in zip(itertools.pairwise(xs), (zs[0], zs[1], zs[0])):
            if low < top:
                blocks.append(block((left + right) / 2, side * y, right - left, SHEET, low, top))
    return blocks


@functools.cache
def card(svg, height=HEIGHT):
    """Returns the pieces of flat.svg, glued together as their labels say."""
    page = page_of(svg)
    (floor,), (lid,) = named(page, "floor, this side up"), named(page, "lid, this side up")
    holes = [each for each in named(page, "cut out") if each is not lid]
    walls, strips = ring_of(page, "wall", floor, height), named(page, "rib strip")
    length, width = size(strips[0])
    rib = block(0, BACK - length / 2, width, length, 0, len(strips) * SHEET)
    return SimpleNamespace(
        tray=glued([block(0, 0, *size(floor), -SHEET, 0), *walls, rib]),
        walls=walls,
        skirt=ring_of(page, "rim", lid, height),
        rib=rib,
        holes=[each - middle(lid) for each in holes],
        pieces=[each for each in page.cuts if not any(each is hole for hole in holes)],
        floor=floor,
        lid=lid,
        page=page,
    )


def key_centres(keys):
    return list(itertools.product((-PITCH, 0, PITCH), np.array([-1, 0, 1]) * NEOKEYS[keys][0]))


def neokeys(keys, top=TOP):
    """Returns a block for each NeoKey and its wires.

    A switch holds its board 5 below the plate's top. Under that come the board, a socket and wires.
    """
    low = top - 5 - 1.6 - 1.85 - 3
    return [block(x, y, PITCH, NEOKEYS[keys][1], low, top - 1.5) for x, y in key_centres(keys)]


def wired(board, lift):
    """Returns blocks for the board, and for the solder joints and wires along each edge."""
    y, under = BACK - board.length / 2, RIB + lift
    face = under + board.thickness
    edges = [side * (board.width - 2.54) / 2 for side in (-1, 1)]
    return [
        block(0, y, board.width, board.length, under, face + 6),  # as tall as a battery socket
        *(block(x, y, 2.54, board.length, under - 2, face + 8) for x in edges),
    ]


def plug(board, lift):
    """Returns the block that a USB plug sweeps on its way into the socket."""
    z = RIB + lift + board.thickness + board.socket_height / 2
    width, height = board.plug
    return block(0, BACK + board.socket + 15, width, 30, z - height / 2, z + height / 2)


def screw_centres(plate):
    """Returns the middles of the plate's four screw holes."""
    points = plate.vertices[:, :2]
    x, y = abs(points).T
    ring = points[(x > 27) & (x < x.max() - 1) & (y < y.max() - 1)]
    corners = itertools.product((-1, 1), repeat=2)
    return [middle(ring[(np.sign(ring) == corner).all(axis=1)]) for corner in corners]


def passes(mesh, x, y, diameter, bottom, top):
    """Returns whether a round rod passes through the mesh, judged by two crossed blades."""
    blades = (diameter, 0.1), (0.1, diameter)
    return all(clear(mesh, block(x, y, *blade, bottom, top)) for blade in blades)


def check_key_holes(points, row_pitch, hole):
    for axis, pitch in enumerate((PITCH, row_pitch)):
        edges = [step * pitch + side * hole / 2 for step in (-1, 0, 1) for side in (-1, 1)]
        assert np.unique(points[:, axis].round(3)) == pytest.approx(edges, abs=0.002)


def test_the_plate_has_nine_holes_for_keys_and_four_for_screws(built):
    plate = built.plate
    assert plate.is_volume and plate.euler_number == 2 - 2 * 13 and plate.extents[2] == 1.5
    check_key_holes(plate.vertices[abs(plate.vertices[:, 0]) < 30], NEOKEYS[built.keys][0], 14)


def test_the_box_is_one_piece_that_prints_without_supports(built):
    box = built.box
    assert box.is_volume and box.euler_number == 0  # Only the cable's opening goes through.
    in_the_air = box.triangles[(box.face_normals[:, 2] < -0.01) & (box.triangles_center[:, 2] > -1)]
    span, depth, slope = size(in_the_air.reshape(-1, 3))
    assert span <= 15 and depth < 3 and slope == 0  # One short bridge, over that opening


def test_the_lid_drops_in_and_rests_on_the_ledge(built):
    width, depth, _ = built.lid.extents
    assert clear(built.box, block(0, 0, width + 0.4, depth + 0.4, HEIGHT, 60))
    for edge in ((width / 2 - 0.7, 0), (0, depth / 2 - 0.7)):
        for side in (-1, 1):
            assert solid_at(built.box, (*np.multiply(side, edge), HEIGHT - 0.05))


def test_four_m3_screws_pass_the_lid_and_bite_into_posts(built):
    keycaps = [block(x, y, 18.5, 18.5, TOP, TOP + 15) for x, y in key_centres(built.keys)]
    for x, y in screw_centres(built.plate):
        assert passes(built.lid, x, y, 3.4, HEIGHT, TOP)
        assert passes(built.box, x, y, 2.3, TOP - 12.5, TOP)  # the core, even of a screw of 12
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            assert solid_at(built.lid, (x + 2 * dx, y + 2 * dy, TOP - 0.1))  # under the head
            for reach, z in itertools.product((1.35, 2.8), (HEIGHT - 0.1, TOP - 8)):
                assert solid_at(built.box, (x + reach * dx, y + reach * dy, z))
        driver = block(x, y, 6, 6, TOP, 80)
        assert clear(built.box, driver) and all(apart(driver, cap) > 1 for cap in keycaps)


def test_the_board_goes_in_and_lies_on_the_rib(built, tray):
    board = built.board
    for lift in board.lifts:
        for part in wired(board, lift):
            part[1, 2] = 60  # all the way down from above
            assert clear(tray, part)
    for y in (BACK - 1, BACK - board.length + 1):
        assert solid_at(tray, (0, y, RIB - 0.05))


def test_a_block_takes_the_push_of_the_plug(built):
    for lift in built.board.lifts:
        edge = RIB + lift + built.board.thickness
        assert solid_at(built.box, (0, BACK - built.board.length - 0.5, edge))


def test_the_largest_plug_reaches_its_socket(built, tray):
    for lift in built.board.lifts:
        overmould = plug(built.board, lift)
        socket = overmould.copy()
        socket[:, 0], socket[0, 1] = (-4.5, 4.5), BACK
        assert clear(tray, overmould, by=0.5) and clear(tray, socket)


def test_the_neokeys_and_their_wires_miss_the_posts_the_walls_and_the_board(built, tray):
    for key in neokeys(built.keys):
        assert clear(tray, key, by=1)
        assert all(apart(key, part) > 3 for part in wired(built.board, max(built.board.lifts)))


def test_the_shifter_and_the_capacitor_fit(built, tray):
    others = [*neokeys(built.keys), *wired(built.board, max(built.board.lifts))]
    for part in (SHIFTER, CAPACITOR):
        assert clear(tray, part + [(-2, -2, 0), (2, 2, 2)], by=1)
        assert all(apart(part, other) > 3 for other in others)


def test_with_the_lid_off_a_finger_reaches_the_button(built, tray):
    board = built.board
    x, y = board.button[0], BACK - board.button[1]
    face = RIB + board.lifts[0] + board.thickness
    assert clear(tray, block(x, y, 16, 16, face + 2.5, 80))
    if built.name == "feather":
        # A newer one's button points out of the board's end. Nothing may hold it down.
        button = block(3.87, BACK - 49.83, 5, 3.6, face, face + 2)
        finger = block(3.87 + 5, BACK - 51.63 - 8, 15, 16, face, 80)
        assert clear(tray, button, by=0.5) and clear(tray, finger, by=0.5)


def test_the_card_lid_slips_over_the_tray_and_leaves_the_plug_free(built):
    made = card(built.svg)
    assert len(made.skirt) == 4 and len(made.walls) == 3 + 3
    assert all(wall[1, 2] == pytest.approx(HEIGHT) for wall in made.walls)
    for strip in made.skirt:
        assert 0.2 < min(apart(strip, wall) for wall in made.walls) < 0.5
        assert size(strip)[2] >= 10  # enough to grip
        assert apart(strip, plug(built.board, max(built.board.lifts))) > 2
    for ring in (made.skirt, made.walls):  # Each meets two others, with no gap and no overlap.
        for piece in ring:
            gaps = sorted(apart(piece, other) for other in ring if other is not piece)
            assert gaps[:2] == pytest.approx([0, 0], abs=0.01)


def test_the_card_pieces_lie_apart_on_one_page_at_their_true_size(built):
    made = card(built.svg)
    assert len(made.pieces) == 12 and len(made.holes) == 9
    check_key_holes(np.vstack(made.holes), NEOKEYS[built.keys][0], 14)
    assert all(apart(*map(bounds, two)) > 1 for two in itertools.combinations(made.pieces, 2))
    page = re.search(
        r'"(\d+)mm" height="(\d+)mm" viewBox="\S+ \S+ \1 \2"', built.svg.read_text("utf-8")
    )
    assert int(page[1]) <= 210 - 20 and int(page[2]) <= 279 - 20  # A4 and Letter, with margins


def test_the_card_shows_where_the_rib_the_walls_and_key_a_go(built):
    made = card(built.svg)
    inside, rib = (each - middle(made.floor) for each in made.page.dotted)
    assert inside[1] == pytest.approx(size(made.floor) / 2 - SHEET)
    assert np.allclose(rib, made.rib[:, :2], atol=0.01)
    label_at = dict(made.page.labels)
    assert np.allclose(label_at["glue the rib here"] - middle(made.floor), middle(rib), atol=0.01)
    assert label_at["↑ back wall"][1] > middle(made.floor)[1] + 30
    assert label_at["↑ USB edge"][1] > middle(made.lid)[1] + 30
    over_the_back_left_hole = (-PITCH, NEOKEYS[built.keys][0] + 9)
    assert label_at["↓ key A"] - middle(made.lid) == pytest.approx(over_the_back_left_hole, abs=1)
    assert made.page.root.find(".//*[@id='bar']").get("width") == "50"


@pytest.mark.parametrize("height", [12, 18])
def test_a_low_card_case_keeps_its_rim_and_leaves_the_opening_free(make, height):
    made = card(make(f"inside=[72,76,{height}]").svg, height)
    assert len(made.skirt) >= 5 and size(made.skirt[0])[2] == pytest.approx(12)
    assert clear(glued(made.skirt + made.walls), block(0, BACK, 14, 20, 0, 12))


@pytest.mark.parametrize(
    ("choice", "strips", "fits"),
    [
        ("sheet=0.3", 10, True),
        ("standoff=0.5", 1, True),
        ("inside=[80,80,45]", 2, True),
        ("inside=[120,76,28]", 2, False),
    ],
)
def test_any_card_case_has_a_rib_and_says_what_paper_it_needs(make, choice, strips, fits):
    page = page_of(make(choice).svg)
    assert len(named(page, "rib strip")) == strips and len(page.cuts) == 10 + 9 + strips
    assert ("LARGER" not in "".join(page.root.itertext())) == fits


def test_other_sizes_are_followed_and_posts_stay_clear_in_a_narrow_box(make):
    choices = "hole=14.1 inside=[60,62,24] wall=3 ledge=1.5 slack=0.2 cable=[13,9] standoff=4"
    made = make(*choices.split(), "sheet=2", "row_pitch=20", 'boards=[["x",[18,24]]]', "board=x")
    assert made.box.is_volume and made.box.extents[1:] == pytest.approx((62 + 6, 24 + 3 + 1.5))
    check_key_holes(made.plate.vertices[abs(made.plate.vertices[:, 0]) < 28], 20, 14.1)
    assert clear(made.box, block(0, 0, 3 * PITCH, 60, 14, 24), by=0.9)


def test_the_picture_is_small_and_shows_the_screws_at_their_holes(make, tmp_path):
    made = make("board=pico", "keys=snap-apart")
    case_picture.draw(made.folder, tmp_path / "case.svg")
    assert 5000 < (tmp_path / "case.svg").stat().st_size < 25000
    assert np.allclose(screw_centres(made.plate), case_picture.SCREWS)


@pytest.mark.parametrize(
    ("choice", "words"),
    [("board=banana", "board is pico"), ("colour=red", "no setting"), ("pitch=30", "too small")],
)
def test_a_choice_that_cannot_be_built(make, tmp_path, choice, words):
    with pytest.raises(Problem, match=words):
        case.build(tmp_path, [choice])


def test_without_openscad_it_says_where_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Problem, match="openscad.org"):
        case.build(tmp_path, [])
