"""The modules and the files that a player's source names. It need not compile."""

# A file of such a name is no helper, as Python's own module is what a player gets.
PYTHONS_OWN = ("random", "time", "math", "copy", "os", "sys", "json", "collections")


def mentions_in(source: str) -> tuple[set[str], set[str]]:
    """Returns the modules that it imports, and the pieces of it that quotes or slashes enclose."""
    code = "\n".join([line.split("#")[0] for line in source.split("\n")])
    pieces = code.replace("'", '"').replace("/", '"').replace("\\", '"').split('"')
    return _imported(code), set(pieces[1:-1])


def _imported(code: str) -> set[str]:
    """Returns the first part of each module's name."""
    modules = []
    for line in [line for line in code.split("\n") if "import" in line]:
        for statement in line.replace(":", ";").split(";"):
            words = statement.replace(",", " ").split()
            if words[:1] == ["import"]:
                modules += [word for word, before in zip(words[1:], words) if before != "as"]
            elif words[:1] == ["from"] and "import" in words:
                modules.append(words[1])
    return {module.split(".")[0] for module in modules}.difference(PYTHONS_OWN + ("as", ""))
