"""Puts a model of a chip on an emulated RP2040's I2C bus, where each byte takes its real time."""

from collections.abc import Callable
from typing import Any

from rp2040py.gpio_pin import GPIOPinState
from rp2040py.peripherals.i2c import R_TX_EMPTY, I2CMode
from rp2040py.peripherals.reset import RESET, RESET_I2C0

from dev.emulator.fast_core import CYCLE_NANOS
from tictactoe.virtual.i2c import Cable

CLOCKS_PER_BYTE = 9


class Bus:
    """Serves the first bus, whose SCL is the pin after `sda`. `on_write` follows each write."""

    def __init__(self, chip: Any, sda: int, cable: Cable, on_write: Callable[[], None]) -> None:
        self._cable = cable
        self._on_write = on_write
        self._written = bytearray()
        self._next: Callable[[], None] = lambda: None
        self._alarm = chip.clock.create_alarm(lambda: self._next())
        port = self._port = chip.i2c[0]
        port.on_connect = lambda address, mode: self._after_a_byte(self._connect, address, mode)
        port.on_write_byte = lambda byte: self._after_a_byte(self._write, byte)
        port.on_read_byte = lambda ack: self._after_a_byte(self._read)
        port.on_stop = self._stop
        self._write_resets, chip.resets.write_uint32 = chip.resets.write_uint32, self._on_resets
        self._sda, self._scl = chip.gpio[sda], chip.gpio[sda + 1]
        self._sda.add_listener(self._on_data)
        self._scl.add_listener(self._on_clock)
        self._bits: list[bool] = []  # of a probe, since its start
        self.pull_up()

    def pull_up(self) -> None:
        """Sets the idle level of the pins. Their resistors are on the far side of the cable."""
        for pin in (self._sda, self._scl):
            pin.set_input_value(self._cable.is_in)

    def _on_resets(self, offset: int, value: int) -> None:
        """Resets the port when the program asks, which rp2040py leaves out."""
        self._write_resets(offset, value)
        if offset == RESET and value & RESET_I2C0:
            self._port.reset()

    def _after_a_byte(self, action: Callable[..., None], *arguments: int) -> None:
        self._next = lambda: action(*arguments)
        period = self._port.scl_low_period + self._port.scl_high_period
        self._alarm.schedule(CLOCKS_PER_BYTE * period * CYCLE_NANOS)

    def _connect(self, address: int, mode: I2CMode) -> None:
        answers = self._cable.answers(address)
        self._port.complete_connect(answers)
        if not answers:
            self._port._set_interrupts(R_TX_EMPTY)  # rp2040py forgets this after an abort.

    def _write(self, byte: int) -> None:
        self._written.append(byte)
        self._port.complete_write(self._cable.is_in)

    def _read(self) -> None:
        self._port.complete_read(self._cable.device.read() if self._cable.is_in else 0xFF)

    def _stop(self) -> None:
        written, self._written = bytes(self._written), bytearray()
        if written and self._cable.is_in:
            self._cable.device.write(written)
            self._on_write()
        self._port.complete_stop()

    # CircuitPython probes for a device by moving the two pins itself.
    def _on_data(self, state: GPIOPinState, _old: GPIOPinState) -> None:
        if state == GPIOPinState.LOW and self._scl.value != GPIOPinState.LOW:
            self._bits = []

    def _on_clock(self, state: GPIOPinState, old: GPIOPinState) -> None:
        if old == GPIOPinState.LOW:
            self._bits.append(self._sda.value != GPIOPinState.LOW)
        elif state == GPIOPinState.LOW:
            address = sum(bit << 6 - index for index, bit in enumerate(self._bits[:7]))
            acknowledges = len(self._bits) == 8 and self._cable.answers(address)
            self._sda.set_input_value(self._cable.is_in and not acknowledges)
