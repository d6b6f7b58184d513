/** The built client in a real pseudo-terminal, with a terminal emulator to read its screen back. */
import { spawn } from "node:child_process";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import xterm from "@xterm/headless";
import { expect, onTestFinished } from "vitest";
import { CLIENT } from "../support/processes.ts";

const BRIDGE = fileURLToPath(new URL("terminal-bridge.py", import.meta.url));

export const KEY = { up: "\x1b[A", left: "\x1b[D", ctrlC: "\x03", ctrlD: "\x04", ctrlU: "\x15", ctrlY: "\x19" };

export function openTerminal(args, { columns = 80, rows = 24, env = {} } = {}) {
  const screen = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const bridge = spawn("python3", [BRIDGE, String(columns), String(rows), process.execPath, CLIENT, ...args], {
    env: { ...process.env, TERM: "xterm-256color", NO_COLOR: "", ZUCKERVILLE_HISTORY: "", ...env },
  });
  const report = text(bridge.stderr);
  let written = "";
  bridge.stdout.setEncoding("utf8").on("data", (chunk) => {
    written += chunk;
    screen.write(chunk);
  });
  // The bridge may have ended by itself. Otherwise the end of its input stops it and the client.
  bridge.stdin.on("error", () => {});
  onTestFinished(() => void bridge.stdin.end());

  const order = (fields) => bridge.stdin.write(`${JSON.stringify(fields)}\n`);
  const buffer = () => screen.buffer.active;
  const allRows = () =>
    Array.from({ length: buffer().length }, (_, y) => buffer().getLine(y).translateToString().trimEnd());
  const cursorY = () => buffer().baseY + buffer().cursorY;

  const terminal = {
    type: (keys) => order({ keys }),
    signal: (signal) => order({ signal }),
    resize(newColumns, newRows) {
      screen.resize(newColumns, newRows);
      order({ size: [newColumns, newRows] });
    },
    /** Every byte so far, escape codes included. */
    written: () => written,
    /** The scrollback and the screen. */
    text: () => allRows().join("\n").trimEnd(),
    beforeCursor: () => buffer().getLine(cursorY()).translateToString(false, 0, buffer().cursorX),
    /** The palette colour in which `words` last began a row, or -1 for the terminal's own. */
    colourOf: (words) =>
      buffer()
        .getLine(allRows().findLastIndex((row) => row.startsWith(words)))
        .getCell(0)
        .getFgColor(),
    shows: (pattern) => expect.poll(terminal.text).toMatch(pattern),
    cursorAfter: (pattern) => expect.poll(terminal.beforeCursor).toMatch(pattern),
    /** Waits for a prompt, and enters a line at it. */
    async answer(prompt, line) {
      await terminal.cursorAfter(prompt);
      terminal.type(`${line}\r`);
    },
    /** The exit code, and whether the terminal's modes are as they were. */
    exit: async () => JSON.parse(await report),
  };
  return terminal;
}
