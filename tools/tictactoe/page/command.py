"""Puts the runtime, the firmware and the page's own files into one."""

import gzip
import json
import posixpath
import re
from base64 import b64encode
from collections.abc import Sequence
from html import escape
from pathlib import Path

from tictactoe import notices
from tictactoe.common.messages import Problem
from tictactoe.errors import tell
from tictactoe.files import replace_whole, require_sealed, sealed
from tictactoe.page import contents, packages

WEB = Path(__file__).with_name("web")


def page(out: Path, runtime: Path | None) -> None:
    if out.suffix.lower() not in (".html", ".htm"):
        raise Problem(f"the name of {out} must end in .html.")
    require_sealed(out)
    python, editor = packages.runtime_and_editor(runtime)
    html = sealed(html_of(python, editor).encode())
    replace_whole(out, html)
    tell(f"Wrote {out} ({len(html) / 1e6:.1f} MB). Open it in a browser: it needs no network.")
    if not editor:
        tell(
            "CodeMirror could not be fetched, so the editor is a plain box. To have it, build again"
        )
        tell("online, or put what this gives beside the --runtime FILE:")
        tell("  " + " ".join(packages.npm_pack(packages.EDITOR)))


def html_of(runtime: packages.Files, editor: packages.Files, beside: Sequence[str] = ()) -> str:
    """`beside` names the other files of a release, for the page to link to."""
    paths = sorted(WEB.rglob("[!.]*.*"), key=lambda path: (len(path.parts), path))
    web = {path.relative_to(WEB).as_posix(): path.read_text(encoding="utf-8") for path in paths}
    python = {pin.file: content for pin, content in runtime.items()}
    boot = web.pop("boot.js")
    data = contents.tables() | {
        "worker": web.pop("worker.js"),
        "runtime": python["micropython.mjs"].decode(),
        "drive": contents.drive(),
        "hasCodeMirror": bool(editor),
        "beside": list(beside),
    }
    modules = {pin.name(): text.decode() for pin, text in editor.items() if not pin.is_licence()}
    modules |= {"page/" + at: _by_name(at, text) for at, text in web.items() if at.endswith(".js")}
    fillings = {
        "STYLE": "".join(text for name, text in web.items() if name.endswith(".css")),
        "LICENCES": escape(notices.of_page(editor), quote=False),
        "BOOT": boot,
        "MODULES": _packed(json.dumps(modules).encode()),
        "DATA": _packed(json.dumps(data).encode()),
        "WASM": _packed(python["micropython.wasm"]),
    }
    return re.sub(r"/\* ([A-Z]+) \*/", lambda gap: fillings[gap[1]], web["index.html"])


def _by_name(name: str, script: str) -> str:
    """A module that is loaded from a data: URL has no folder, so it imports the others by name."""

    def named(path: re.Match[str]) -> str:
        return posixpath.normpath(posixpath.join("page", posixpath.dirname(name), path[0]))

    return re.sub(r'(?:(?<=from ")|(?<=import\("))\.[^"]+', named, script)


def _packed(content: bytes) -> str:
    return b64encode(gzip.compress(content, mtime=0)).decode()
