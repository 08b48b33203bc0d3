"""The MacroPad's display. Drawing blocks, so only a few characters change in a pass."""

import board
import displayio
from terminalio import FONT

from engine import events
from hardware import BoardSettings, Part
from hardware.captions import Captions
from hardware.game_captions import COLUMNS, ROWS

CHARACTERS_A_PASS = 5  # They cost about 0.6 ms each, which a press may have to wait for.
SWITCH_OFF, SWITCH_ON = 0xAE, 0xAF

# The font has only ASCII. Each group is one of its signs, and then those that are drawn as it.
NEAREST = "aàáâãäåæąă cçćč dďð eèéêëęě iìíîïı lł nñńň oòóôõöøœő rř sßśšş uùúûüůű yýÿ zźżž"
NEAREST += " AÀÁÂÃÄÅÆ CÇČ EÈÉÊË IÌÍÎÏ LŁ NÑ OÒÓÔÕÖØ SŚŠ UÙÚÛÜ ZŻŽ '‘’ \"“”„«» -–— .… !¡ ?¿ *★"


def _in_font(text: str) -> bytes:
    data = text.encode()
    if min(data) >= 32 and max(data) < 127:
        return data
    return "".join([sign if " " <= sign <= "~" else _nearest(sign) for sign in text]).encode()


def _nearest(sign: str) -> str:
    if sign < " " or sign == "\xa0":
        return " "
    groups = [group for group in NEAREST.split() if sign in group]
    return groups[0][0] if groups else "?"


class Display(Part):
    NAME = "screen"

    def __init__(self, settings: BoardSettings) -> None:
        self._display = getattr(board, settings.parts["display"])
        self._display.auto_refresh = False
        self._display.rotation = 0  # An earlier program may have set these two.
        self._display.brightness = 1.0
        ink = displayio.Palette(2)
        ink[1] = 0xFFFFFF
        self._tiles = displayio.TileGrid(
            FONT.bitmap, pixel_shader=ink, width=COLUMNS, height=ROWS,
            tile_width=6, tile_height=12, x=1, y=2,
        )  # fmt: skip
        group = displayio.Group()
        group.append(self._tiles)
        self._display.root_group = group
        self._display.refresh()
        self._captions = Captions(settings)
        self._wanted = b" " * (COLUMNS * ROWS)  # bytes, as indexing a string is slow on the board
        self._shown = bytearray(self._wanted)
        self._at = len(self._shown)  # Before this, the two are the same.
        self._is_last_chance = False  # to draw, before the loop stands still
        self._on = False
        self._switch(True)

    def hear(self, event: "events.Event") -> None:
        if isinstance(event, (events.Slept, events.Touched)):
            self._switch(isinstance(event, events.Touched))  # An OLED that stays on burns in.
        if isinstance(event, events.Pondering):
            self._is_last_chance = True
        self._captions.hear(event)

    def serve(self, now: int, waiting: bool) -> None:
        if not self._on:
            return
        if self._captions.have_changed(now):
            self._wanted, self._at = _in_font(self._captions.text()), 0
        elif self._shown != self._wanted:
            self._draw_some()
        while self._is_last_chance and self._shown != self._wanted:
            self._draw_some()
        self._is_last_chance = False

    def stop(self) -> None:
        self._switch(True)  # for the console, or the next program

    def _draw_some(self) -> None:
        """A refresh redraws one rectangle around all that changed, so these are neighbours."""
        shown, wanted, at = self._shown, self._wanted, self._at
        while shown[at] == wanted[at]:
            at += 1
        self._at = min(at + CHARACTERS_A_PASS, at - at % COLUMNS + COLUMNS)
        for place in range(at, self._at):
            if shown[place] != wanted[place]:
                shown[place] = wanted[place]
                self._tiles[place] = wanted[place] - 32
        self._display.refresh()

    def _switch(self, on: bool) -> None:
        if on != self._on:
            self._on = on
            self._display.bus.send(SWITCH_ON if on else SWITCH_OFF, b"")
