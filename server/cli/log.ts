/** The server's log. It must never hold up play, so a line that cannot be written is dropped. */
import { closeSync } from "node:fs";
import { isatty } from "node:tty";
import { pino, type Logger } from "pino";
import { systemClock, within } from "../engine/clock.ts";

/** How much may wait for a reader that has stalled. */
const MOST_WAITING_BYTES = 1 << 20;
const FLUSH_MS = 1000;

export async function openLog(level: string): Promise<Logger> {
  const { stdout, stderr } = process;
  // A full disk, a closed pipe or a terminal that has gone would otherwise end the process.
  for (const stream of [stdout, stderr]) stream.on("error", () => undefined);
  // Node aborts as it exits if it cannot restore a terminal's settings, unless that terminal has been closed.
  const terminals = [0, 1, 2].filter((file) => isatty(file));
  process.on("exit", () => terminals.filter((file) => !isatty(file)).forEach((file) => closeSync(file)));
  const format = stdout.isTTY
    ? (await import("pino-pretty")).prettyFactory({ ignore: "pid,hostname", singleLine: true })
    : (line: string) => line;
  const write = (line: string) => {
    if (stdout.writableLength < MOST_WAITING_BYTES) stdout.write(format(line));
  };
  return pino({ level }, { write });
}

export async function flushLog(): Promise<void> {
  await within(systemClock, FLUSH_MS, new Promise((resolve) => process.stdout.write("", resolve)));
}
