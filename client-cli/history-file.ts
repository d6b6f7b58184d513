/** The lines that the up arrow brings back, kept between runs. */
import { mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { remember } from "../shared/client/history.ts";
import type { Ask, Reply } from "../shared/protocol.ts";

/** Talk can be typed in many ways, aliases among them, so it is known by its reply. So are a teacher's notes and marks. */
const TALK_REPLY = /^(You (say|chat|tell)\b|\* |\S+ has (your note on|[\d.]+ of \d+ for) )/;

/** Empty when history is not to be kept. */
export function historyPath(env = process.env): string {
  const folder = env.XDG_STATE_HOME || env.LOCALAPPDATA || join(homedir(), ".local", "state");
  return env.ZUCKERVILLE_HISTORY ?? join(folder, "zuckerville", "history");
}

/** A missing or read-only file costs the player their old lines, and is no reason to stop a game. */
export class History {
  /** Oldest first. */
  lines: readonly string[];
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
    this.lines = this.#read();
  }

  /** Remembers a line for this run. */
  add(line: string, ask: Ask | undefined): void {
    this.lines = remember(this.lines, line, ask);
  }

  /** The next student to use this account can read the file. So it gets no talk, nor a refused line, which may be talk. */
  save(line: string, reply: Reply): void {
    if (!reply.ok || reply.lines.some((said) => TALK_REPLY.test(said))) return;
    if (this.#path === "" || this.lines.at(-1) !== line.trim()) return;
    try {
      mkdirSync(dirname(this.#path), { recursive: true, mode: 0o700 });
      // Read afresh, since another window may have added lines of its own.
      writeFileSync(this.#path, `${remember(this.#read(), line, undefined).join("\n")}\n`, { mode: 0o600 });
    } catch {
      // The line is still remembered for this run.
    }
  }

  /** The file does not say whose lines are whose, so all of them go. */
  forget(): void {
    this.lines = [];
    try {
      truncateSync(this.#path);
    } catch {
      // There is no file, or it is one that this run could not write to either.
    }
  }

  #read(): string[] {
    try {
      return readFileSync(this.#path, "utf8").split(/\r?\n/).filter(Boolean);
    } catch {
      return [];
    }
  }
}
