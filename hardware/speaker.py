"""A speaker or passive buzzer. Tunes advance with the loop, so nothing waits for them."""

from adafruit_ticks import ticks_add, ticks_diff
from digitalio import DigitalInOut
from pwmio import PWMOut

from engine import events
from hardware.pins import require_pin
from hardware.settings import Settings

# A to I are a pentatonic scale from C5, so any game sounds like a tune. J is low, and "." rests.
HERTZ = dict(zip("ABCDEFGHIJ.", (523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 262, 0)))
BEAT_MS = 80
LONGEST = 48  # beats
LOUDNESS = 0x4000  # of 0x8000
WIN, LOSS, TIE = ".ACDFF", ".DCBAA", ".DD.DD"
TUNES = {
    events.REFUSED: "J.J",
    events.HINTED: "I.I",
    events.LEARNED: "..FHI",
    events.UNBEATABLE: "...A.A.AFF.D.FHH.FHIIII",
    events.TESTING_COLOR: "AFA",
    events.TESTED_KEY: "D",
    events.TESTED_KNOB: "F",
    events.SOUND: "ADF",
}


class Speaker:
    NAME = "speaker"

    def __init__(self, settings: Settings) -> None:
        pin = require_pin(settings.speaker_pin)
        self._output = PWMOut(pin, duty_cycle=0, variable_frequency=True)
        self._amplifier = None
        if "amplifier" in settings.parts:
            self._amplifier = DigitalInOut(require_pin(settings.parts["amplifier"]))
            self._amplifier.switch_to_output()
        self._on = settings.sound == "on"
        self._tune = ""  # the beats still to come
        self._note = "."
        self._beat_ends: int | None = None
        self._power(self._on)

    def hear(self, event: "events.Event") -> None:
        kind = event[0]
        if kind == events.SOUND:
            self._on = event[1]
        if kind in (events.SOUND, events.SLEPT, events.TOUCHED):
            self._cut_short()
            self._power(self._on and kind != events.SLEPT)
        if not self._on:
            return
        if kind == events.MOVED:
            self._cut_short()
            self._tune = "ABCDEFGHI"[event[2]]
        elif kind == events.ENDED:
            self._tune += TIE if event[1] == "tie" else LOSS if event[3] else WIN
        elif kind in TUNES:
            self._tune = (self._tune + TUNES[kind])[:LONGEST]

    def serve(self, now: int, waiting: bool, hurry: bool) -> None:
        if self._beat_ends is not None and ticks_diff(now, self._beat_ends) < 0:
            return
        self._beat_ends = ticks_add(now, BEAT_MS) if self._tune else None
        note, self._tune = self._tune[:1] or ".", self._tune[1:]
        if note != self._note:
            self._note = note
            if HERTZ[note]:
                self._output.frequency = HERTZ[note]
            self._output.duty_cycle = LOUDNESS if HERTZ[note] else 0

    def stop(self) -> None:
        self._power(False)
        self._output.deinit()

    def _cut_short(self) -> None:
        self._tune, self._beat_ends = "", None

    def _power(self, on: bool) -> None:
        if self._amplifier:
            self._amplifier.value = on


PART = Speaker
