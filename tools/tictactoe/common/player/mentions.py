"""Finds the modules and files that a player's source names. The source need not compile."""

# A file with one of these names is never a helper, because the standard module hides it.
PYTHONS_OWN = ("random", "time", "math", "copy", "os", "sys", "json", "collections")
# These modules give a player no way to reach a file.
ONLY_COMPUTE = {"__future__", "collections", "copy", "engine", "functools", "itertools", "math"}
ONLY_COMPUTE |= {"random", "time", "typing"}


def _without_comments(source: str) -> list[str]:
    return [line.split("#")[0] for line in source.split("\n")]


def quoted_in(source: str) -> list[str]:
    """Returns the pieces that quotes or slashes enclose. Each may name a file or a folder."""
    code = "\n".join(_without_comments(source))
    return code.replace("'", '"').replace("/", '"').replace("\\", '"').split('"')[1:-1]


def is_self_contained(source: str, beside: list[str]) -> bool:
    """Tells whether the source certainly uses no helper and no file."""
    if any(word in source for word in ("open", "__import__", "__file__")):
        return False
    return all(name in ONLY_COMPUTE and name + ".py" not in beside for name in imported_in(source))


def imported_in(source: str) -> set[str]:
    """Returns the top-level name of each module that the source imports."""
    modules = []
    for line in [line for line in _without_comments(source) if "import" in line]:
        for statement in line.replace(":", ";").split(";"):
            words = statement.replace(",", " ").split()
            if words[:1] == ["import"]:
                modules += [word for word, before in zip(words[1:], words) if before != "as"]
            elif words[:1] == ["from"] and "import" in words:
                modules.append(words[1])
    return {module.split(".")[0] for module in modules} - {"as", ""}
