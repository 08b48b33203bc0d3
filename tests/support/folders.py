"""Finds the project's folders, and makes and reads those of a test."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "tests" / "samples"


def make_drive(folder, version="10.2.1", board="raspberry_pi_pico"):
    folder.mkdir(parents=True, exist_ok=True)
    boot_out = f"Adafruit CircuitPython {version} on 2026-01-01; a board\r\nBoard ID:{board}\r\n"
    (folder / "boot_out.txt").write_bytes(boot_out.encode())
    return folder


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder
