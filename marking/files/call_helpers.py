"""Calls the functions of ./helpers.py for the marker, which decides what the answers are worth.

Standard input has {"calls": [[name, [arguments, ...]], ...], "seconds": the time for each function}.
Standard output gets a line of JSON for the import and then one for each call, as soon as it returns.
So when a timer ends this process, the marker can tell which call was running.
"""

import io
import json
import numbers
import os
import signal
import sys
import traceback
import types

FILE = "helpers.py"
IMPORT_CPU_SECONDS = 2
CALL_CPU_SECONDS = 0.5
MOST_PRINTED = 200_000
MOST_MEMORY = 1 << 30
MOST_FILE = 1 << 24

job = json.load(sys.stdin)
pid = os.getpid()
# The student's output, and that of any program that they start, must not mix with the reports.
reports = os.dup(1)
for descriptor in (0, 1, 2):
    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)


def report(dumps=json.dumps, **fields):
    if os.getpid() != pid:  # The student's code forked, and this is the copy.
        os._exit(0)
    os.write(reports, (dumps(fields) + "\n").encode())


def stop(reason):
    """Ends the process, since a bare "except:" in a loop would swallow any exception."""
    report(stopped=reason)
    os._exit(0)


class Screen(io.TextIOBase):
    encoding = "utf-8"
    printed = 0

    def write(self, text):
        Screen.printed += len(text)
        if Screen.printed > MOST_PRINTED:
            stop("flood")
        return len(text)

    def reconfigure(self, **_):
        pass


class Keyboard(Screen):
    def read(self, *_):
        stop("input")

    readline = read


def set_timer(kind, seconds):
    """With no handler, its signal ends the process even inside one long sum. Windows has no timers."""
    if hasattr(signal, "setitimer"):
        signal.setitimer(getattr(signal, kind), seconds)


def set_limits():
    try:
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (MOST_FILE, MOST_FILE))
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    except (ImportError, ValueError, OSError):
        pass  # Not every system has these limits.


def crash(error):
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE]
    if isinstance(error, SyntaxError):
        lines, message = [error.lineno], error.msg
    else:
        message = str(error)
    return {"type": type(error).__name__, "message": str(message)[:200], "line": lines[-1] if lines else None}


def answer(value):
    """3.0 and Decimal(3) count as 3. True does not count as 1."""
    if isinstance(value, str):
        return {"value": value[:80], "shown": repr(value[:80])}
    if isinstance(value, numbers.Number) and not isinstance(value, (bool, complex)):
        if not abs(value) < 1e15:
            return {"value": None, "shown": "a number out of all range"}
        return {"value": float(value), "shown": str(value)[:80]}
    return {"value": None, "shown": repr(value)[:80]}


def main():
    set_limits()
    sys.stdin, sys.stdout, sys.stderr = Keyboard(), Screen(), Screen()
    sys.argv = [FILE]
    helpers = sys.modules["helpers"] = types.ModuleType("helpers")
    helpers.__file__ = os.path.abspath(FILE)
    set_timer("ITIMER_REAL", job["seconds"])
    set_timer("ITIMER_PROF", IMPORT_CPU_SECONDS)
    try:
        with open(FILE, encoding="utf-8") as source:
            exec(compile(source.read(), FILE, "exec"), vars(helpers))
    except BaseException as error:
        return report(crash=crash(error))
    report(defined=[name[:80] for name, value in vars(helpers).items() if callable(value)][:200])

    for name, cases in job["calls"]:
        function = getattr(helpers, name, None)
        set_timer("ITIMER_REAL", job["seconds"])
        for arguments in cases:
            if name == "max_grubs":  # JSON does not tell 40.0 from 40.
                arguments = [float(arguments[0])]
            set_timer("ITIMER_PROF", CALL_CPU_SECONDS)
            Screen.printed = 0
            try:
                outcome = answer(function(*arguments))
            except BaseException as error:
                outcome = {"crash": crash(error)}
            report(printed=Screen.printed > 0, **outcome)


main()
# Without waiting for any thread that the student's code started.
os._exit(0)
