"""Calls a program's day(town) once. The games are outside the sandbox, and these objects only show them."""

# Only built-in modules, since a student's file would take the place of any other.
import builtins
import sys

import _host


class Refused(Exception):
    """A move that the game does not allow."""


class Figures:
    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{name} cannot be set. Only moves change a game, and only town.memory is kept.")

    def __getitem__(self, name: str) -> object:
        return vars(self)[name]

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"


class Rules(Figures):
    pass


class Farm(Figures):
    def buy(self, grubs: int) -> None:
        move("farm", "buy", grubs)

    def sell(self, dozens: int) -> None:
        move("farm", "sell", dozens)


class Lawns(Figures):
    def mow(self) -> None:
        move("lawns", "mow")

    def upgrade(self) -> None:
        move("lawns", "upgrade")

    def buy(self, tool: str, count: int = 1) -> None:
        move("lawns", "buy", tool, count)

    def sell(self, tool: str, count: int = 1) -> None:
        move("lawns", "sell", tool, count)


class Garden(Figures):
    def buy(self, n: int) -> None:
        move("garden", "buy", n)

    def plant(self) -> None:
        move("garden", "plant")

    def fertilize(self) -> None:
        move("garden", "fertilize")


class Town(Figures):
    def __setattr__(self, name: str, value: object) -> None:
        (object if name == "memory" else Figures).__setattr__(self, name, value)

    def start_farm(self) -> object:
        move("farm", "start")
        return self["farm"]


town = Town()
PARTS = {"rules": Rules(), "farm": Farm(), "lawns": Lawns(), "garden": Garden()}
INNER = {*PARTS, "crop", "prices", "today", "tomorrow"}


def show(target: Figures, fields: dict[str, object]) -> None:
    vars(target).update(fields)
    for name in fields.keys() & INNER:
        if fields[name] is not None:
            part = vars(target)[name] = PARTS.get(name) or Figures()
            show(part, fields[name])


def move(game: str, name: str, *args: object) -> None:
    plain = [arg if isinstance(arg, (int, str)) or isinstance(arg, float) and arg - arg == 0 else [] for arg in args]
    answer = _host.call({"game": game, "name": name, "args": plain})
    if "refused" in answer:
        raise Refused(answer["refused"])
    show(town, answer)


def require_keepable(value: object) -> None:
    """JSON would quietly turn the key 1 into "1", and the program would not find it on the next day."""
    if isinstance(value, dict):
        for key in value:
            if not isinstance(key, str):
                raise TypeError(f"The keys in town.memory must be text. Write str({key!r}) in place of {key!r}.")
        value = list(value.values())
    if isinstance(value, (list, tuple)):
        for each in value:
            require_keepable(each)
    elif not (value is None or isinstance(value, (int, str)) or isinstance(value, float) and value - value == 0):
        what = value if isinstance(value, float) else f"a {type(value).__name__}"
        raise TypeError(f"town.memory cannot keep {what}. It keeps numbers, text, lists and dictionaries.")


def main(file: str) -> None:
    builtins.Refused = Refused
    show(town, _host.call("dawn"))
    program = type(sys)(file.removesuffix(".py"))
    program.__file__ = f"/work/{file}"
    sys.modules.setdefault(program.__name__, program)
    with open(file, "rb", buffering=0) as source:
        exec(compile(source.read(), program.__file__, "exec", dont_inherit=True), vars(program))
    if not callable(vars(program).get("day")):
        _host.call("no day")
    try:
        program.day(town)
    except SystemExit as stop:
        if stop.code:
            raise
    require_keepable(town["memory"])
    _host.call({"memory": town["memory"]})


main(sys.argv[1])
