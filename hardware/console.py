"""The USB serial console: lines go out, and typed keys and words come in."""

import usb_cdc

from engine import events, go
from engine.rules import LETTERS
from engine.toy import Toy
from hardware.nvm import FlashMemory

LINE_LIMIT = 200
READS_A_PASS = 16  # A flood of input must not hold up the keys.
HELP = "help type keys as A to I or 1 to 9, or one of the words menu, test and help"
LINES = {
    events.MENU: "menu {}",
    events.STARTED: "game X={} O={}",
    events.TURN: "turn {}",
    events.SAVED: "learned {}",
    events.ENDED: "result {} {}",
    events.ASKED_TO_FORGET: "forget? press E within 3 s",
    events.FORGOT: "forgot everything",
    events.TESTING_COLOR: "test {}",
    events.TESTING_KEYS: "test keys: press each one; hold one for the menu",
    events.TESTED_KEY: "test key {}",
    events.WARNING: "warning {}",
    events.ERROR: "error {}",
}


class Console:
    def __init__(self, memory: FlashMemory) -> None:
        self._memory = memory
        self._port = usb_cdc.console  # None if a boot.py has turned it off
        self._unheard: list[str] = []  # warnings that were printed while no host listened
        self._line = ""
        self._typed: list[str] = []  # letters and words, waiting for the game

    def hear(self, event: "events.Event") -> None:
        kind = event[0]
        if kind == events.MOVED:
            line = f"{event[1]} {LETTERS[event[2]]} {event[3]}".rstrip()
        elif kind == events.REFUSED:
            line = "taken " + LETTERS[event[1]]
        else:
            line = LINES[kind].format(*event[1:])
        print(line)
        missed = self._port is None or not self._port.connected
        if missed and kind in (events.WARNING, events.ERROR) and line not in self._unheard:
            self._unheard.append(line)

    def serve(self, toy: Toy, now: int) -> None:
        port = self._port
        while self._unheard and port and port.connected:
            print(self._unheard.pop(0))
        if self._typed:
            if toy.is_waiting():
                self._act(self._typed.pop(0), toy)
        elif port and port.in_waiting:
            self._read(port)

    def _read(self, port: "usb_cdc.Serial") -> None:
        # Bytes, not sys.stdin: that would wait for ever on half of a UTF-8 character.
        for _ in range(min(port.in_waiting, READS_A_PASS)):
            byte = port.read(1)
            if byte in b"\r\n":
                line, self._line = self._line, ""
                self._understand(line)
                return
            if byte == b"\x15":  # Ctrl-U
                self._line = ""
            elif len(self._line) > LINE_LIMIT:
                pass
            elif byte in b"\x08\x7f":  # Backspace
                self._line = self._line[:-1]
            elif byte in b"\t,[]'\"":
                self._line += " "
            else:
                self._line += chr(byte[0]) if b" " <= byte <= b"~" else "?"

    def _understand(self, line: str) -> None:
        words = line.lower().split()
        if len(line) > LINE_LIMIT:
            print(f"error that line has over {LINE_LIMIT} characters: type it in parts")
        elif words[:1] == ["memory"]:
            from hardware.transfer import answer  # Seldom used, so not loaded at boot.

            print(answer(words[1:], self._memory))
        else:
            typed: list[str] = []
            for word in words:
                if word in ("menu", "test", "help"):
                    typed.append(word)
                elif word.strip("abcdefghi123456789"):
                    print(f"error '{word[:20]}' is no key and no word: type help")
                    return
                else:
                    typed.extend(word)
            self._typed = typed

    def _act(self, typed: str, toy: Toy) -> None:
        toy.wake()
        if typed == "menu":
            toy.follow((go.MENU,))
        elif typed == "test":
            toy.follow((go.WIRING,))
        elif typed == "help":
            print(HELP)
        else:
            toy.tap(int(typed) - 1 if typed.isdigit() else LETTERS.index(typed.upper()))
