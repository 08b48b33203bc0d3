"""A model of the RP2040's bootloader. rp2040py's `load_uf2` accepts files that the chip spoils."""

import struct


def copy_uf2(uf2: bytes, flash: bytes) -> bytes:
    """Returns the flash after the UF2 is copied to it.

    The chip erases one sector for every 16 block numbers, whatever their addresses (erratum E14).
    """
    result, erased = bytearray(flash), set()
    for start in range(0, len(uf2), 512):
        address, size, number, count = struct.unpack_from("<4I", uf2, start + 12)
        if count * 512 != len(uf2) or size != 256:
            raise ValueError(f"the block at byte {start} does not belong to this file")
        address -= 0x10000000
        if number // 16 not in erased:
            erased.add(number // 16)
            sector = address & ~4095
            result[sector : sector + 4096] = b"\xff" * 4096
        for offset, byte in enumerate(uf2[start + 32 : start + 32 + size]):
            result[address + offset] &= byte
    return bytes(result)
