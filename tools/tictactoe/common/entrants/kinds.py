"""Knows the kinds of file that pupils hand in by mistake."""

from tictactoe.common.messages import Message, message

WRONG_KINDS = {
    extension: reason
    for extensions, reason in (
        ("zip 7z rar tar gz tgz", message("left-out-archive")),
        ("doc docx odt rtf pdf pages ppt pptx", message("left-out-document")),
        ("ipynb", message("left-out-notebook")),
        ("gdoc url webloc lnk", message("left-out-link")),
        ("png jpg jpeg heic mp4 mov", message("left-out-picture")),
        ("sb3 hex pyc exe eml msg", message("left-out-not-source")),
        ("crdownload part", message("left-out-unfinished")),
    )
    for extension in extensions.split()
}


def extension_of(path: str) -> str:
    """Returns the extension in lower case and without its dot, or ""."""
    name = path.rpartition("/")[2]
    return name.rpartition(".")[2].lower() if "." in name else ""


def wrong_kind(path: str) -> Message | None:
    """Returns the reason, if the file's extension shows that it cannot be a player."""
    return WRONG_KINDS.get(extension_of(path))
