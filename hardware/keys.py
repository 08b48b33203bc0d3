"""Debounces the switches: those of A to I, and then any extra ones."""

import adafruit_debouncer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.protocols import Switch

# A press should light soon, and need only outlast a spike. A release must outlast all chatter.
PRESS_SECONDS = 0.005
RELEASE_SECONDS = 0.010

del adafruit_debouncer.Button  # unused, and a kilobyte of the heap


class Keys:
    def __init__(self, switches: "list[Switch]", names: list[str]) -> None:
        self.names = names
        self._switches = switches  # Each is low while its key is down.
        self._debouncers = [adafruit_debouncer.Debouncer(each) for each in self._switches]
        self.down = [not debouncer.value for debouncer in self._debouncers]
        self.settling = 0  # a bit for each key whose switch disagrees with its debouncer

    def scan(self) -> tuple[int, ...]:
        """The keys that just went down or came up."""
        changed: tuple[int, ...] = ()
        down, switches, was_settling, self.settling = self.down, self._switches, self.settling, 0
        for key in range(len(down)):
            is_up = switches[key].value
            # A key at rest has nothing to tell its debouncer, and skipping it saves most of a scan.
            if is_up == down[key] or was_settling >> key & 1:
                debouncer = self._debouncers[key]
                debouncer.interval = RELEASE_SECONDS if down[key] else PRESS_SECONDS
                debouncer.update(is_up)
                if debouncer.value == down[key]:
                    down[key] = not is_up
                    changed += (key,)
                elif is_up == down[key]:
                    self.settling |= 1 << key
        return changed
