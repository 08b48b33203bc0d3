"""The only code that knows about pins, flash and the serial port."""
