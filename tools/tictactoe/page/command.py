"""Puts the runtime, the firmware and the page's own files into one."""

import gzip
import json
import posixpath
import re
from base64 import b64encode
from html import escape
from importlib.metadata import distribution
from pathlib import Path

from tictactoe.errors import Problem, tell
from tictactoe.files import replace_whole, require_sealed, sealed
from tictactoe.page import contents
from tictactoe.page.runtime import runtime as fetch_runtime

WEB = Path(__file__).with_name("web")


def page(out: Path, runtime: Path | None) -> None:
    if out.suffix.lower() not in (".html", ".htm"):
        raise Problem(f"the name of {out} must end in .html.")
    require_sealed(out)
    html = sealed(_html(fetch_runtime(runtime)).encode())
    replace_whole(out, html)
    tell(f"Wrote {out} ({len(html) / 1e6:.1f} MB). Open it in a browser: it needs no network.")


def _html(runtime: dict[str, bytes]) -> str:
    paths = sorted(WEB.rglob("[!.]*.*"), key=lambda path: (len(path.parts), path))
    web = {path.relative_to(WEB).as_posix(): path.read_text(encoding="utf-8") for path in paths}
    data = contents.tables() | {
        "worker": web.pop("worker.js"),
        "runtime": runtime["micropython.mjs"].decode(),
        "drive": contents.drive(),
    }
    modules = {
        "page/" + name: _module(name, text) for name, text in web.items() if name.endswith(".js")
    }
    fillings = {
        "STYLE": "".join(text for name, text in web.items() if name.endswith(".css")),
        "LICENCE": escape(_licence()),
        "MODULES": json.dumps({"imports": modules}),
        "DATA": _packed(json.dumps(data).encode()),
        "WASM": _packed(runtime["micropython.wasm"]),
    }
    return re.sub(r"/\* ([A-Z]+) \*/", lambda gap: fillings[gap[1]], web["index.html"])


def _module(name: str, script: str) -> str:
    """One that is loaded from a data: URL has no folder, so it imports the others by name."""

    def by_name(path: re.Match[str]) -> str:
        return posixpath.normpath(posixpath.join("page", posixpath.dirname(name), path[0]))

    script = re.sub(r'(?<=from ")\.[^"]+', by_name, script)
    return "data:text/javascript;base64," + b64encode(script.encode()).decode()


def _packed(content: bytes) -> str:
    return b64encode(gzip.compress(content, mtime=0)).decode()


def _licence() -> str:
    text = distribution("neopixel-tictactoe").read_text("licenses/LICENSE") or ""
    return text[text.index("Permission") :]
