"""Made-up UF2 files, and ways to look inside one that share no code with the product."""

import struct
import subprocess

RP2040, RP2350, ABSOLUTE = 0xE48BFF56, 0xE48BFF59, 0xE48BFF57


def block(number, total, family, payload=b"", address=None):
    address = 0x10000000 + 256 * number if address is None else address
    head = struct.pack("<6I", 0x9E5D5157, 0x2000, address, 256, number, total)
    return b"UF2\n" + head + struct.pack("<I476sI", family, payload, 0x0AB16F30)


def fake_circuitpython(board="raspberry_pi_pico", version="10.2.1", family=RP2040, blocks=300):
    strings = f"\0Adafruit CircuitPython {version} on 2026-01-01\0BOARD={board}\0".encode()
    return b"".join(block(n, blocks, family, strings * (n == 7)) for n in range(blocks))


def pages(uf2):
    starts = range(0, len(uf2), 512)
    return {
        struct.unpack_from("<I", uf2, at + 12)[0] - 0x10000000: uf2[at + 32 : at + 288]
        for at in starts
    }


def unpack_drive(volume, folder):
    """Checks the volume with fsck.fat, copies its files out, and returns its free bytes."""
    file = folder.with_suffix(".img")
    file.write_bytes(volume)
    folder.mkdir()
    subprocess.run(["fsck.fat", "-n", file], check=True, timeout=60, capture_output=True)
    subprocess.run(["mcopy", "-s", "-i", file, "::*", folder], check=True, timeout=60)
    listing = subprocess.run(
        ["mdir", "-i", file], check=True, timeout=60, capture_output=True, text=True
    )
    return int("".join(filter(str.isdigit, listing.stdout.strip().splitlines()[-1])))
