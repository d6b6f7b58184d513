"""Runs once, at build time. Memory is saved as it exits, and each run then begins by calling main()."""

import atexit
import builtins
import gc
import json
import os
import random
import runpy
import site
import socket
import sys
import traceback
import types
from typing import NoReturn

# The library is kept as source, so importing one of these would take far longer than a whole run.
COMMON = """
    __future__ abc argparse ast bisect collections contextlib copy csv dataclasses datetime decimal difflib doctest
    encodings.ascii encodings.cp1252 encodings.latin_1 encodings.utf_8_sig enum fractions functools heapq
    importlib.util inspect io itertools logging math numbers operator pathlib pkgutil platform pprint re statistics
    string subprocess textwrap time typing unicodedata unittest
"""
SPARE_BYTES = 1 << 20

# This must be the first file to be opened, so that it has the descriptor which each run gives it.
channel = open("/dev/host", "r+b", buffering=0)


def receive() -> object:
    line = b""
    while not line.endswith(b"\n"):
        line += channel.read(8192)
    return json.loads(line)


def call(request: object) -> object:
    channel.write(json.dumps(request).encode() + b"\n")
    return receive()


def no_network(*_args: object, **_options: object) -> NoReturn:
    raise OSError("There is no network in the sandbox.")


def no_event_loop() -> NoReturn:
    raise OSError("The sandbox has no event loop.")


def no_command(_command: str) -> int:
    """As a shell answers for a command that it lacks. Beginners clear the screen in this way."""
    return 127 << 8


def print_error(error: BaseException, hidden: set[str]) -> None:
    report = traceback.TracebackException.from_exception(error, limit=-100)
    part: traceback.TracebackException | None = report
    while part:
        part.stack[:] = [
            frame
            for frame in part.stack
            if frame.filename not in hidden and not frame.filename.startswith("<")
        ]
        part = part.__cause__ or part.__context__
    heading = "" if report.stack else "Traceback (most recent call last):\n"
    os.write(2, (heading + "".join(report.format())).encode(errors="replace"))


def start(entry: str, is_module: bool, args: list[str]) -> None:
    path = os.path.join("/work", entry)
    folder = "/work" if is_module else os.path.dirname(path)
    sys.argv = [entry, *args]
    sys.path.insert(0, folder)
    # A student's own file comes before a module of the same name, as it would if that were not loaded yet.
    for name in os.listdir(folder):
        if name.endswith(".py") and name[:-3] not in ALWAYS_LOADED:
            sys.modules.pop(name[:-3], None)
    if is_module:
        runpy.run_module(entry, run_name="__main__", alter_sys=True)
        return
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__dict__.update(__file__=path, __builtins__=builtins)
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec")
    exec(code, module.__dict__)


def main() -> NoReturn:
    job = receive()
    random.seed(os.urandom(16))
    exit_now, status = os._exit, 0
    try:
        start(job["entry"], job["isModule"], job["args"])
    except SystemExit as stop:
        status = stop.code or 0
        if not isinstance(status, int):
            print(status, file=sys.stderr)
            status = 1
    except BaseException as error:
        # While it is kept, no finalizer can print an error after it.
        status, sys.last_exc = 1, error
        print_error(error, {os.path.join("/work", name) for name in job["hidden"]})
    try:
        atexit._run_exitfuncs()
        sys.stdout.flush()
    finally:
        exit_now(status & 255)


ALWAYS_LOADED = {"__main__", "abc", "codecs", "io", "os", "site", "stat", *sys.builtin_module_names}
for common in COMMON.split():
    __import__(common)
sys.modules["_host"] = types.ModuleType("_host")
sys.modules["_host"].call = call
# Importing this only changes how a terminal edits lines.
sys.modules["readline"] = types.ModuleType("readline")
socket.socket.__init__ = socket.getaddrinfo = socket.gethostbyname = no_network
socket.socketpair = no_event_loop
os.system = no_command
os.environ.clear()
site.setquit()
site.sethelper()
os.chdir("/work")

gc.collect()
gc.freeze()
# A run that fits in what is free leaves the memory at its size, and the machine can be used again.
spare = [bytearray(SPARE_BYTES)] + [[float(n)] for n in range(SPARE_BYTES // 64)]
del spare
print(json.dumps([id(main), id(())]))
os._exit(0)
