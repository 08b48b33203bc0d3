"""What goes wrong, in words that a person can act on."""


class Problem(Exception):
    """The cause and the cure, a line to an argument. The command prints it and exits non-zero."""


def plain(text: object) -> str:
    """The text with control characters spelt out, so that a file name cannot steer a terminal."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in str(text))


def tell(text: object) -> None:
    print(plain(text), flush=True)


def cause(error: OSError) -> str:
    return error.strerror or str(error)
