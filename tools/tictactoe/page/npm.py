"""Installs the page's npm packages from its lock file, and bundles its scripts with them."""

import hashlib
import json
import shutil
import subprocess
import tempfile
from pathlib import Path

import platformdirs

from tictactoe import IS_CHECKOUT, PROJECT
from tictactoe.common.messages import Problem
from tictactoe.errors import tell

PAGE = PROJECT / "tools" / "page"
LOCK = PAGE / "package-lock.json"
BROWSERS = "chrome108,firefox114,safari16.4"
INSTALL_SECONDS = 600


def is_installed(folder: Path = PAGE) -> bool:
    receipt = folder / "node_modules" / ".package-lock.json"  # npm writes this file last.
    return receipt.exists() and receipt.stat().st_mtime >= (folder / LOCK.name).stat().st_mtime


def install() -> Path:
    """Returns the node_modules folder. It runs npm only if that does not yet match the lock."""
    folder = PAGE if IS_CHECKOUT else _cache_folder()
    if not is_installed(folder):
        npm = _program("npm")
        tell("Installing the page's packages with npm, once.")
        options = ["--ignore-scripts", "--include=dev" if IS_CHECKOUT else "--omit=dev"]
        advice = "This needs the network the first time. Connect to it, and try again."
        _run([npm, "ci", *options], folder, "npm could not install the page's packages.", advice)
    return folder / "node_modules"


def bundle(modules: Path, entry: str, *options: str) -> dict[str, str]:
    """Runs esbuild in the folder that has `modules`, and returns what it wrote, by suffix."""
    _program("node")  # esbuild's launcher needs it.
    esbuild = shutil.which("esbuild", path=modules / ".bin")
    if not esbuild:
        raise Problem(f"{modules} has no esbuild: delete that folder, and try again.")
    with tempfile.TemporaryDirectory() as scratch:
        command = [esbuild, entry, "--minify", f"--target={BROWSERS}", f"--outdir={scratch}"]
        _run([*command, *options], modules.parent, "the page could not be bundled.")
        return {path.suffix: path.read_text(encoding="utf-8") for path in Path(scratch).iterdir()}


def bundled_packages() -> list[str]:
    """Returns the names of the packages whose code ends up in the page."""
    packages = json.loads(LOCK.read_bytes())["packages"]
    names = [path.removeprefix("node_modules/") for path, it in packages.items() if "dev" not in it]
    return [name for name in names if name and "esbuild" not in name]


def _cache_folder() -> Path:
    """An installed package may be read-only, so npm and esbuild work on a copy."""
    digest = hashlib.sha256(LOCK.read_bytes()).hexdigest()[:12]
    folder = platformdirs.user_cache_path("tictactoe", appauthor=False) / f"page-{digest}"
    for source in (PAGE / "tsconfig.json", *PAGE.glob("src/**/*.*")):
        copy = folder / source.relative_to(PAGE)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, copy)
    if not is_installed(folder):
        for name in ("package.json", LOCK.name):
            shutil.copyfile(PAGE / name, folder / name)
    return folder


def _program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise Problem(
        f"making the page needs {name}, which is not on the PATH.",
        "Install Node.js 18 or later, with its npm, from nodejs.org or your system's packages.",
    )


def _run(command: list[str], folder: Path, *failure: str) -> None:
    """If the command fails, this raises a Problem with the lines of `failure` and of its stderr."""
    try:
        subprocess.run(
            command,
            cwd=folder,
            check=True,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=INSTALL_SECONDS,
        )
    except subprocess.CalledProcessError as error:
        raise Problem(*failure, *error.stderr.splitlines()[:12]) from None
    except subprocess.TimeoutExpired:
        raise Problem(*failure) from None
