"""Runs a command in a real pseudo-terminal, which Node cannot open without a native addon.

Usage: terminal-bridge.py COLUMNS ROWS COMMAND...
stdin takes JSON lines: {"keys": "..."}, {"size": [COLUMNS, ROWS]} or {"signal": "SIGTERM"}.
stdout is whatever the command draws. At the end, stderr has its exit code and whether it restored the terminal.
"""
import fcntl, json, os, select, signal, struct, subprocess, sys, termios, threading

master, terminal = os.openpty()


def resize(columns, rows):
    fcntl.ioctl(master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))


def obey():
    for line in open(0, encoding="utf-8", closefd=False):
        order = json.loads(line)
        keys = order.get("keys", "").encode()
        while keys:
            keys = keys[os.write(master, keys):]
        if "size" in order:
            resize(*order["size"])
        if "signal" in order:
            child.send_signal(getattr(signal, order["signal"]))
    child.kill()


resize(int(sys.argv[1]), int(sys.argv[2]))
modes = termios.tcgetattr(master)
child = subprocess.Popen(
    sys.argv[3:], stdin=terminal, stdout=terminal, stderr=terminal, start_new_session=True,
    preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
)
threading.Thread(target=obey, daemon=True).start()

while True:
    running = child.poll() is None
    if select.select([master], [], [], 0.05)[0]:
        sys.stdout.buffer.write(os.read(master, 65536))
        sys.stdout.buffer.flush()
    elif not running:
        break

print(json.dumps({"code": child.returncode, "restored": termios.tcgetattr(master) == modes}), file=sys.stderr)
