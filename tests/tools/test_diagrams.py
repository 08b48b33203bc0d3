"""The builder's drawings and table of cures, and the facts about each board that they rest on."""

import re
from xml.etree import ElementTree

import pytest

from dev import cures
from dev.card import card
from support.folders import ROOT
from tictactoe.boards import pins_of
from tictactoe.building.bootloader import boot_button, dragging
from tictactoe.building.circuit import shifter, wiring
from tictactoe.building.kits import KITS, MACROPAD, i2c_pads, matrix_pins, printed
from tictactoe.building.neokeys import breakouts, snap_apart
from tictactoe.common.messages import message
from tictactoe.words import words

from hardware.boards import BOARDS, PICO

SVG = "{http://www.w3.org/2000/svg}"
WIRED = [
    board_id for board_id in BOARDS if BOARDS[board_id].keypad == "wired" and board_id != MACROPAD
]
PICTURES = [(draw, each) for draw in (wiring, shifter, breakouts, snap_apart) for each in WIRED]
PICTURES += [(boot_button, each) for each in (MACROPAD, *WIRED)]
PICTURES += [(dragging, each) for each in BOARDS]


def positions(svg, path=f".//{SVG}text"):
    """Returns each label, with its x and y."""
    found = ElementTree.fromstring(svg).findall(path)
    return [(each.text, float(each.get("x")), float(each.get("y"))) for each in found]


def pads(svg):
    return positions(svg, f".//{SVG}g[@class='pad']//{SVG}text")


def labels(svg):
    return [name for name, _, _ in positions(svg)]


def nearest(candidates, x, y):
    return min(candidates, key=lambda each: abs(each[1] - x) + abs(each[2] - y))[0]


def key_positions(svg):
    spots = {name: (x, y) for name, x, y in positions(svg)}
    return [spots[f"key {letter}"] for letter in "ABCDEFGHI"]


@pytest.mark.parametrize(
    "name, draw", [("wiring", wiring), ("breakouts", breakouts), ("snap-apart", snap_apart)]
)
def test_the_manual_has_the_picos_diagrams(name, draw):
    assert (ROOT / f"docs/{name}.svg").read_text(encoding="utf-8") == draw(PICO)


def test_the_manual_has_the_pages_table_of_cures():
    manual = cures.MANUAL.read_text(encoding="utf-8")
    assert manual == cures.with_tables(manual), "run: python tools/dev/cures.py"
    assert "| MacroPad | No sound | Press the knob. |" in manual
    assert "| Pimoroni Pico RGB Keypad | It does not" in manual


@pytest.mark.parametrize("draw, board_id", PICTURES)
def test_a_picture_has_a_message_for_all_but_the_names_on_the_parts(draw, board_id):
    for element in ElementTree.fromstring(draw(board_id)).iter():
        if element.text and element.text.strip() and "data-code" not in element.attrib:
            is_english = re.search(r"\b[a-z]{2}", element.text)
            assert not is_english, element.text


def test_the_card_shows_every_line_of_its_footnotes():
    footnotes = words(message("drawing-card-footnotes")).splitlines()
    assert labels(card())[-len(footnotes) :] == footnotes


@pytest.mark.parametrize("draw, board_id", PICTURES)
def test_a_picture_stands_alone_and_says_what_it_shows(draw, board_id):
    root = ElementTree.fromstring(draw(board_id))
    shapes = {"svg", "title", "marker", "g", "rect", "circle", "path", "text"}
    assert {each.tag.removeprefix(SVG) for each in root.iter()} <= shapes
    assert root.find(f"{SVG}title").text.endswith(".")
    paper = root.find(f"{SVG}rect")
    assert root.get("viewBox") == f"0 0 {paper.get('width')} {paper.get('height')}"
    assert paper.get("fill") == "#fff"


@pytest.mark.parametrize("draw", [wiring, breakouts, snap_apart])
@pytest.mark.parametrize("board_id", WIRED)
def test_a_diagram_names_exactly_the_boards_pads(draw, board_id):
    board = BOARDS[board_id]
    rows, columns = matrix_pins(board_id)
    pins = rows + columns if draw is snap_apart else board.key_pins.split()
    names = [printed(board_id, pin) for pin in [*pins, board.pixel_pin]]
    names += [KITS[board_id].five_volts, "GND"]
    assert sorted(name for name, _, _ in pads(draw(board_id))) == sorted(names)


@pytest.mark.parametrize("board_id", WIRED)
def test_the_shifters_diagram_has_three_pads_three_wires_and_no_keys(board_id):
    svg = shifter(board_id)
    names = [printed(board_id, BOARDS[board_id].pixel_pin), KITS[board_id].five_volts, "GND"]
    assert sorted(name for name, _, _ in pads(svg)) == sorted(names)
    assert {"74AHCT125 shifter", "470 Ω", "100 µF", "data", "to the NeoKeys"} <= set(labels(svg))
    assert not {"key A", "A", "DIN"} & set(labels(svg))


def test_the_snap_aparts_nameless_pads_are_explained():
    shown = labels(snap_apart(PICO))
    assert (
        shown.count("×") == shown.count("VIN") == 18
        and "× marks a pad that needs no wire." in shown
    )


def test_a_kit_is_wired_unless_it_has_its_own_keys():
    assert KITS.keys() == BOARDS.keys()
    assert {board_id for board_id, kit in KITS.items() if kit.is_wired} == set(WIRED)


@pytest.mark.parametrize("draw, below", [(wiring, 0), (breakouts, 130)])
@pytest.mark.parametrize("board_id", WIRED)
def test_each_key_has_its_own_pad_beside_it(draw, below, board_id):
    svg = draw(board_id)
    beside = [nearest(pads(svg), x, y + below) for x, y in key_positions(svg)]
    assert beside == [printed(board_id, pin) for pin in BOARDS[board_id].key_pins.split()]


@pytest.mark.parametrize("board_id", WIRED)
def test_the_first_row_and_the_first_column_are_those_of_key_a(board_id):
    svg = snap_apart(board_id)
    keys = key_positions(svg)
    rows = [nearest(pads(svg), 0, y) for _, y in keys[::3]]
    columns = [nearest(pads(svg), x, 800) for x, _ in keys[:3]]
    for drawn, pins in zip((rows, columns), matrix_pins(board_id)):
        assert drawn == [printed(board_id, pin) for pin in pins]


@pytest.mark.parametrize("draw", [breakouts, snap_apart])
def test_neokeys_are_drawn_from_the_back(draw):
    keys = key_positions(draw(PICO))
    assert keys == sorted(keys, key=lambda xy: (xy[1], -xy[0]))
    assert any("THE BACK" in each for each in labels(draw(PICO)))


@pytest.mark.parametrize("board_id", WIRED)
def test_the_matrix_and_the_spare_pin_exist_and_clash_with_nothing(board_id):
    board, pins = BOARDS[board_id], pins_of(board_id)
    rows, columns = matrix_pins(board_id)
    assert len(rows) == len(columns) == 3
    for keys in (rows + columns, board.key_pins.split()):
        used = [*keys, board.pixel_pin, KITS[board_id].spare_pin]
        assert len({pins[name] for name in used}) == len(used)


@pytest.mark.parametrize("board_id", WIRED)
def test_a_printed_name_is_the_same_pin_to_circuitpython(board_id):
    board, pins = BOARDS[board_id], pins_of(board_id)
    for pin in [*board.key_pins.split(), board.pixel_pin, KITS[board_id].spare_pin]:
        name = printed(board_id, pin)
        name = {"MI": "MISO", "MO": "MOSI"}.get(name, name)
        meanings = {pins[each] for each in (name, "D" + name, "GP" + name) if each in pins}
        assert meanings == {pins[pin]}


@pytest.mark.parametrize("board_id", WIRED)
def test_a_neotrellis_is_wired_to_the_pins_that_the_game_uses(board_id):
    pins, pads = pins_of(board_id), i2c_pads(board_id)
    if pads is None:
        assert board_id.startswith("adafruit")  # Each of those has a STEMMA QT socket.
        return
    for name, pin in zip((pads["sda"], pads["scl"]), BOARDS[board_id].i2c_pins.split()):
        assert {pins[each] for each in (name, "D" + name, "GP" + name) if each in pins} == {
            pins[pin]
        }


@pytest.mark.parametrize("board_id", [MACROPAD, *WIRED])
def test_the_flashing_pictures_name_the_button_the_file_and_the_drive(board_id):
    assert KITS[board_id].button in " ".join(labels(boot_button(board_id))).split()
    assert "the .uf2 file" in labels(dragging(board_id))
    assert "tictactoe" not in dragging(board_id)  # It is shown for CircuitPython's own file too.
    assert ("RP2350" if "pico2" in board_id else "RPI-RP2") in labels(dragging(board_id))
