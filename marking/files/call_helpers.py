"""Calls the functions of helpers.py for the marker, which alone knows the right answers.

Each line of _calls.txt is a function's name and its arguments, with tabs between. Each report is a line that starts
with a record separator. An error ends this program, and the marker starts it again for the functions that are left.
"""

import builtins
import os
import sys

MOST_ANSWERS = 50
screen = sys.stdout
answers = 0


def report(kind: str, text: str = "") -> None:
    screen.flush()
    os.write(1, f"\x1e{kind} {' '.join(text[:4000].splitlines())}\n".encode("utf-8", "replace"))


def answer_input(prompt: object = "") -> str:
    """At a terminal, a student could type past a question that the file asks as it is imported."""
    global answers
    report("asked")
    answers += 1
    if answers > MOST_ANSWERS:
        os._exit(0)
    return "1"


def report_value(value: object) -> None:
    """3.0 and Decimal(3) count as 3. True does not count as 1."""
    if isinstance(value, str):
        report("text", value[:80] if value.isprintable() else repr(value)[:80])
    elif hasattr(value, "__float__") and not isinstance(value, bool):
        report("number", f"{float(value)} {value}" if abs(value) < 1e15 else "inf a number out of all range")
    else:
        report("other", repr(value)[:80])


def main() -> None:
    global answers
    with open("_calls.txt") as file:
        calls = [line.split("\t") for line in file.read().splitlines()]
    builtins.input = answer_input
    import helpers

    report("defined", " ".join(name for name, value in vars(helpers).items() if callable(value)))
    answers = MOST_ANSWERS
    for name, *words in calls:
        function = getattr(helpers, name, None)
        if callable(function):
            number = float if name == "max_grubs" else int
            report_value(function(*[word if word.isalpha() else number(word) for word in words]))


main()
# Without waiting for any thread that the student's code started.
os._exit(0)
