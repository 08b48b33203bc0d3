"""Replaces rp2040py's batch loop, and runs the common instructions in `fast_core.c`."""

import ctypes
import math
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

from rp2040py.simulator import Simulator

CYCLE_NANOS = 8
_STEPS_PER_BATCH = 5000
_LONGEST_RUN = 125_000
# A PIO machine this slow only polls, as the knob's does, so it is stepped every 2,000 cycles.
_POLLING_PERIOD, _POLLING_CYCLES = 100, 2000
_DIVIDER = ("div_dividend", "div_divisor", "div_quotient", "div_remainder", "div_csr")


class _Core(ctypes.Structure):
    _fields_ = (
        [(name, ctypes.c_void_p) for name in ("registers", "rom", "flash", "ram")]
        + [(name, ctypes.c_uint32) for name in ("rom_size", "flash_size", "ram_size")]
        + [(name, ctypes.c_int) for name in ("n", "z", "c", "v", "primask", "nothing_pending")]
        + [(name, ctypes.c_uint32) for name in _DIVIDER]
        + [("timer_nanos", ctypes.c_double)]
    )


@cache
def _library() -> ctypes.CDLL:
    """Compiles fast_core.c, and returns it loaded."""
    with tempfile.TemporaryDirectory() as scratch:
        source, built = Path(__file__).with_suffix(".c"), Path(scratch, "fast_core.so")
        subprocess.run(
            ["cc", "-O2", "-fno-strict-aliasing", "-shared", "-fPIC", "-o", built, source],
            check=True,
        )
        return ctypes.CDLL(str(built))


class FastCore:
    """Runs instructions in C, and hands over to rp2040py for those that C leaves out."""

    def __init__(self, simulator: Simulator) -> None:
        self._simulator = simulator
        chip: Any = simulator.rp2040  # Its compiled build has buffers where its types say lists.
        views = [
            memoryview(part).cast("B")
            for part in (chip.core.registers, chip.bootrom, chip.flash, chip.sram)
        ]
        addresses = [ctypes.addressof(ctypes.c_char.from_buffer(view)) for view in views]
        self._state = _Core(*addresses, *map(len, views[1:]))
        self._timer = chip.find_peripheral(0x40054000)

    def execute_batch(self) -> None:
        simulator, needs_rp2040py = self._simulator, False
        core, clock, pios = simulator.rp2040.core, simulator.clock, simulator.rp2040.pio
        for _ in range(_STEPS_PER_BATCH):
            if simulator.stopped:
                return
            # Unlike the chip, rp2040py would sleep through an interrupt that is pending at WFI.
            if core.waiting and core.pending_interrupts & core.enabled_interrupts:
                core.waiting = False
            if core.waiting:
                nanos = clock.nanos_to_next_alarm
                cycles = int(nanos / CYCLE_NANOS) or 1
            else:
                if needs_rp2040py or core.interrupts_updated:
                    cycles, needs_rp2040py = core.execute_instruction(), False
                else:
                    budget = self._cycles_until_something_is_due()
                    cycles = self._run_in_c(budget)
                    needs_rp2040py = cycles < budget
                nanos = cycles * CYCLE_NANOS
            if cycles:
                clock.tick(nanos)
                for pio in pios:
                    if not pio.stopped:
                        pio.advance(cycles)

    def _run_in_c(self, budget: int) -> int:
        """Runs for up to `budget` cycles, and returns how many were spent."""
        chip, state = self._simulator.rp2040, self._state
        core, sio = chip.core, chip.sio
        state.n, state.z, state.c, state.v, state.primask = core.n, core.z, core.c, core.v, core.pm
        state.nothing_pending = not (
            core.pending_interrupts & core.enabled_interrupts
            or core.pending_systick
            or core.pending_pend_sv
        )
        state.timer_nanos = chip.clock.nanos - self._timer._epoch_nanos
        for name in _DIVIDER:
            setattr(state, name, int(getattr(sio, name)))
        cycles: int = _library().run(ctypes.byref(state), budget)
        core.n, core.z, core.c, core.v, core.pm = state.n, state.z, state.c, state.v, state.primask
        for name in _DIVIDER:
            setattr(sio, name, getattr(state, name))
        return cycles

    def _cycles_until_something_is_due(self) -> int:
        clock = self._simulator.clock
        cycles = (
            math.ceil(clock.nanos_to_next_alarm / CYCLE_NANOS)
            if clock.has_scheduled_alarm
            else _LONGEST_RUN
        )
        for pio in self._simulator.rp2040.pio:
            if not pio.stopped:
                for machine in pio.machines:
                    if machine.enabled and not machine.waiting:
                        polls = machine.clock_div_int >= _POLLING_PERIOD
                        cycles = min(
                            cycles,
                            _POLLING_CYCLES
                            if polls
                            else -((pio.cycle_fp - machine.next_due_fp) >> 8),
                        )
        return max(1, min(cycles, _LONGEST_RUN))
