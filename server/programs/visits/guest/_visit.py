"""Calls a script's on(visit) once. Its effects are made outside the sandbox, after it has ended."""

# Only built-in modules, since a student's file would take the place of any other.
import sys

import _host


class Visit:
    def __init__(self, fields: dict[str, object]) -> None:
        vars(self).update(fields)

    def __repr__(self) -> str:
        return f"Visit({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"

    def say(self, *parts: object) -> None:
        ask("say", " ".join(map(str, parts)))

    def give(self, item: str) -> None:
        ask("give", item)

    def take(self, item: str) -> None:
        ask("take", item)

    def set(self, flag: str) -> None:
        ask("set", flag)

    def go(self, place: str) -> None:
        ask("go", place)

    def has(self, name: str) -> bool:
        return ask("has", name)


def ask(call: str, text: object) -> bool:
    answer = _host.call({"call": call, "text": str(text)})
    if isinstance(answer, str):
        raise ValueError(answer)
    return answer


def main(file: str) -> None:
    visit = Visit(_host.call("start"))
    names = {"__name__": file.removesuffix(".py")}
    with open(file, "rb", buffering=0) as source:
        exec(compile(source.read(), f"/work/{file}", "exec", dont_inherit=True), names)
    if not callable(names.get("on")):
        _host.call("missing")
    try:
        names["on"](visit)
    except SystemExit as stop:
        if stop.code:
            raise
    _host.call({"memory": vars(visit).get("memory")})


main(sys.argv[1])
