"""Turns a file's bytes into text on the laptop, as `FileReader.readAsText` does in the page."""


def text_of(content: bytes) -> str:
    """Decodes UTF-8, or UTF-16 if a byte-order mark says so. Invalid bytes become U+FFFD."""
    is_utf16 = content[:2] in (b"\xff\xfe", b"\xfe\xff")
    return content.decode("utf-16" if is_utf16 else "utf-8-sig", "replace")
