/** A student's program, asked one question a day: a line of JSON goes in, and a line of commands comes out. */
import { EventEmitter, once } from "node:events";
import { quoted } from "../../shared/text.ts";
import { startProgram } from "../../shared/node/processes.ts";

function cannotStart(command: readonly string[], code: string | undefined): Error {
  const cause = code === "ENOENT" ? "there is no such program" : code === "EACCES" ? "it is not executable" : code;
  return new Error(`Cannot start ${command[0]}: ${cause}.`);
}

const ANSWER_MS = 5000;
/** After a missed turn, a single line within this time answers the new day. A slower one is the old day's, come late. */
const QUICK_MS = 500;
const LONGEST_LINE = 10_000;

export class Program {
  /** Resolves with the exit code. Rejects if the program could not be started. */
  readonly ended: Promise<number>;
  readonly stop: () => void;
  hasEnded = false;

  readonly #stdin: NodeJS.WritableStream;
  readonly #changes = new EventEmitter();
  /** What it has printed since today's question, and when. Undefined between turns. */
  #heard: { line: string; at: number }[] | undefined;
  /** Questions that ran out of time, whose answers may yet come. */
  #lateAnswers = 0;
  #unfinished = "";
  #hasWarned = false;

  constructor(command: readonly string[]) {
    const { child, stop } = startProgram(command, {
      buffer: false,
      stderr: "inherit",
      env: { BOT_PASSWORD: undefined },
    });
    this.stop = stop;
    this.#stdin = child.stdin.on("error", () => undefined);
    child.stdout.setEncoding("utf8").on("data", (text: string) => this.#read(text));
    this.ended = child.then(({ exitCode, code }) => {
      if (this.#unfinished) this.#read("\n");
      this.hasEnded = true;
      this.#changes.emit("change");
      if (child.pid === undefined) throw cannotStart(command, code);
      return exitCode ?? 1;
    });
  }

  /** Undefined if the program is silent for too long, or ends. */
  async ask(question: string): Promise<string | undefined> {
    const heard: { line: string; at: number }[] = (this.#heard = []);
    const askedAt = performance.now();
    const signal = AbortSignal.timeout(ANSWER_MS);
    this.#stdin.write(`${question}\n`);
    while (heard.length <= this.#lateAnswers && !this.hasEnded && !signal.aborted) {
      await once(this.#changes, "change", { signal }).catch(() => undefined);
    }
    this.#heard = undefined;
    const last = heard.at(-1);
    const answer = heard[this.#lateAnswers] ?? (last && last.at - askedAt < QUICK_MS ? last : undefined);
    this.#lateAnswers = answer ? 0 : this.#lateAnswers + 1 - heard.length;
    if (!answer && !this.hasEnded) {
      console.error(
        "The program printed no line within 5 seconds, so it loses this turn. Print one line for each that you read, even an empty one, and flush it.",
      );
    }
    return answer?.line;
  }

  #read(text: string): void {
    const lines = (this.#unfinished + text).split("\n");
    this.#unfinished = lines.pop()?.slice(0, LONGEST_LINE) ?? "";
    for (const line of lines) {
      if (this.#heard && this.#heard.length <= this.#lateAnswers)
        this.#heard.push({ line: line.trim(), at: performance.now() });
      else if (this.#lateAnswers > 0 && !this.#heard) this.#lateAnswers--;
      else this.#warnOf(line);
    }
    this.#changes.emit("change");
  }

  #warnOf(line: string): void {
    if (!this.#hasWarned)
      console.error(
        `${quoted(line)} was not sent: only one line a day is. Join commands with ";", and print notes to standard error.`,
      );
    this.#hasWarned = true;
  }
}
