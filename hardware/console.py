"""The USB serial console: lines go out, and typed keys and words come in."""

import usb_cdc

from engine.rules import LETTERS
from engine.toy import Toy
from hardware.nvm import FlashMemory

LINE_LIMIT = 200
READS_A_PASS = 16  # A flood of input must not hold up the keys.
HELP = "help type keys as A to I or 1 to 9, or one of the words menu, test and help"


class Console:
    def __init__(self) -> None:
        self._port = usb_cdc.console  # None if a boot.py has turned it off
        self._outbox: list[str] = []
        self._unheard: list[str] = []  # warnings that were printed while no host listened
        self._line = ""
        self._typed: list[str] = []  # letters and words, waiting for the game

    def say(self, line: str) -> None:
        """Lines are printed at the end of the pass, so that a key lights first."""
        self._outbox.append(line)

    def serve(self, toy: Toy, memory: FlashMemory) -> None:
        port = self._port
        connected = port is not None and port.connected
        while connected and self._unheard:
            print(self._unheard.pop(0))
        if self._typed:
            if toy.screen.waiting:
                self._act(self._typed.pop(0), toy)
        elif port is not None and port.in_waiting:
            self._read(port, memory)
        while self._outbox:
            line = self._outbox.pop(0)
            print(line)
            missed = not connected and line.split()[0] in ("warning", "error")
            if missed and line not in self._unheard:
                self._unheard.append(line)

    def _read(self, port: "usb_cdc.Serial", memory: FlashMemory) -> None:
        # Bytes, not sys.stdin: that would wait for ever on half of a UTF-8 character.
        for _ in range(min(port.in_waiting, READS_A_PASS)):
            byte = port.read(1)
            if byte in b"\r\n":
                line, self._line = self._line, ""
                self._understand(line, memory)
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

    def _understand(self, line: str, memory: FlashMemory) -> None:
        words = line.lower().split()
        if len(line) > LINE_LIMIT:
            self.say(f"error that line has over {LINE_LIMIT} characters: type it in parts")
        elif words[:1] == ["memory"]:
            from hardware.transfer import answer  # Seldom used, so not loaded at boot.

            self.say(answer(words[1:], memory))
        else:
            typed: list[str] = []
            for word in words:
                if word in ("menu", "test", "help"):
                    typed.append(word)
                elif word.strip("abcdefghi123456789"):
                    self.say(f"error '{word[:20]}' is no key and no word: type help")
                    return
                else:
                    typed.extend(word)
            self._typed = typed

    def _act(self, typed: str, toy: Toy) -> None:
        toy.wake()
        if typed == "menu":
            toy.open_menu()
        elif typed == "test":
            toy.test_wiring()
        elif typed == "help":
            self.say(HELP)
        else:
            toy.screen.press(int(typed) - 1 if typed.isdigit() else LETTERS.index(typed.upper()))
