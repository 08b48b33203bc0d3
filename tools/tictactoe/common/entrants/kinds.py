"""The kinds of file that pupils hand in by mistake."""

RETYPE = "Copy its code into a file whose name ends in .py"
WRONG_KINDS = {
    "zip 7z rar tar gz tgz": "it is an archive. Unpack it",
    "doc docx odt rtf pdf pages ppt pptx": "it is a document. " + RETYPE,
    "ipynb": "it is a notebook. " + RETYPE,
    "gdoc url webloc lnk": "it is only a link. Fetch the .py file itself",
    "png jpg jpeg heic mp4 mov": "it is a picture or a film. Ask for the .py file",
    "sb3 hex pyc exe eml msg": "it is no Python source. Ask for the .py file",
    "crdownload part": "its download did not finish. Fetch it again",
}


def ending_of(path: str) -> str:
    name = path.rpartition("/")[2]
    return name.rpartition(".")[2].lower() if "." in name else ""


def fault_of_kind(path: str) -> str:
    """Returns "" unless the file's ending shows that it cannot be a player."""
    ending = ending_of(path)
    for endings, fault in WRONG_KINDS.items():
        if ending in endings.split():
            return fault
    return ""
