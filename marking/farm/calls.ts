/** Calls the functions in a student's file, through a small driver for its language. */
import { withProgram } from "../../sandbox/index.ts";
import type { Files, Limits, Ran, SandboxKind } from "../../sandbox/types.ts";
import { decodeText } from "../../shared/decode-text.ts";
import { nearest } from "../../shared/suggest.ts";
import { camelCase } from "../../shared/workshop/names.ts";
import { NotRun } from "../marks.ts";
import { packedText } from "../packed-file.ts";
import type { Arguments, Value } from "./tasks.ts";

/** For the import and one function's calls, which may all be loops that print. */
const LIMITS = { workSeconds: 6, outputBytes: 2 ** 22 };
const MOST_REPORTS = 20_000;

export interface Helpers {
  readonly language: "py" | "js";
  /** Among them is `helpers.py` or `helpers.js`. */
  readonly files: Files;
  readonly sandbox?: SandboxKind | undefined;
  readonly limits?: Partial<Limits> | undefined;
}

export interface Answer {
  /** Undefined for one that is neither a number nor text. */
  readonly value: Value | undefined;
  readonly shown: string;
  readonly printed: string;
}

export interface Outcome {
  /** One for each case, up to any that failed. Undefined if the function could not be called at all. */
  readonly answers?: readonly Answer[];
  /** Why there are no more, in sentences. */
  readonly failure?: string;
}

export function nameIn(language: Helpers["language"], name: string): string {
  return language === "js" ? camelCase(name) : name;
}

/** Each with the start of what the program printed before it. */
function reportsOf({ stdout }: Ran) {
  const pieces = stdout.split("\x1e", MOST_REPORTS).map((piece, i) => {
    const end = i === 0 ? -1 : piece.indexOf("\n");
    return { report: piece.slice(0, Math.max(0, end)), after: piece.slice(end + 1, end + 200).trim() };
  });
  return pieces.flatMap(({ report }, i) => {
    const [, kind, text = ""] = /^(\w+) (.*)/s.exec(report) ?? [];
    return kind ? [{ kind, text, printed: pieces[i - 1]?.after ?? "" }] : [];
  });
}

function answerOf({ kind, text, printed }: ReturnType<typeof reportsOf>[number]): Answer {
  const [number, ...shown] = text.split(" ");
  if (kind === "number") return { value: Number(number), shown: shown.join(" ").slice(0, 80), printed };
  const short = text.slice(0, 80);
  return kind === "text" ? { value: short, shown: `"${short}"`, printed } : { value: undefined, shown: short, printed };
}

function failureOf({ error, reason }: Ran, asked: boolean): string {
  if (asked) return "It asked for input, and nobody is there to type.";
  if (error?.kind === "NotImplementedError") return "It is not written yet.";
  return reason || "It ended the program, as exit() does.";
}

function missing(language: Helpers["language"], name: string, defined: readonly string[]): string {
  const guess = nearest(name, defined);
  const advice = guess ? ` It has ${nameIn(language, guess)}: check the spelling.` : "";
  return `The file has no function called ${nameIn(language, name)}.${advice}`;
}

function driversOf({ language, files }: Helpers, calls: readonly (readonly [string, readonly Arguments[]])[]) {
  const list = calls.flatMap(([name, cases]) => cases.map((given) => [name, ...given].join("\t"))).join("\n");
  const driver = language === "py" ? "call_helpers.py" : "call_helpers.mjs";
  const drivers = new Map([
    ["_calls.txt", list],
    [`_${driver}`, packedText(driver)],
  ]);
  if (language === "py") return { command: ["python3", `_${driver}`], files, drivers };
  const names = new Set(calls.flatMap(([name]) => [name, camelCase(name)]));
  const declared = [...names].map((name) => `...(typeof ${name} === "function" && { ${name} })`);
  const source = files.get("helpers.js") ?? "";
  const text = `${typeof source === "string" ? source : decodeText(source)}\n;globalThis._declared = { ${declared.join(", ")} };\n`;
  return { command: ["node", `_${driver}`], files: new Map([...files, ["helpers.js", text]]), drivers };
}

/** A function that fails takes the driver with it, so that is started again for those that are left. */
export async function callFunctions(
  helpers: Helpers,
  calls: ReadonlyMap<string, readonly Arguments[]>,
): Promise<Map<string, Outcome>> {
  const outcomes = new Map<string, Outcome>();
  while (outcomes.size < calls.size) {
    const left = [...calls].filter(([name]) => !outcomes.has(name));
    const ran = await withProgram(driversOf(helpers, left), helpers.sandbox, (runner) =>
      runner.run({ limits: { ...LIMITS, ...helpers.limits } }),
    );
    if (ran.ending === "unavailable") throw new NotRun(ran.reason);
    const reports = reportsOf(ran);
    const loaded = reports.findIndex(({ kind }) => kind === "defined");
    if (loaded < 0 && reports.length > 0) {
      throw new NotRun(
        'The file asks for input as it is imported, so it cannot be followed. Put that code under: if __name__ == "__main__":',
      );
    }
    const defined = reports[loaded]?.text.split(" ");
    const rest = reports.slice(loaded + 1);
    for (const [i, [name, cases]] of left.entries()) {
      if (!defined) outcomes.set(name, { failure: `The file could not be imported. ${failureOf(ran, false)}` });
      else if (!defined.includes(name)) outcomes.set(name, { failure: missing(helpers.language, name, defined) });
      else {
        const own = rest.splice(0, cases.length);
        const answers = own.filter(({ kind }) => kind !== "asked").map(answerOf);
        const isWhole = answers.length === cases.length;
        if (isWhole) outcomes.set(name, { answers });
        // A limit that the functions before it helped to use up is no fault of this one, which goes first next time.
        else if (i === 0 || ran.ending === "crash" || ran.ending === "done")
          outcomes.set(name, { answers, failure: failureOf(ran, answers.length < own.length) });
        if (!isWhole) break;
      }
    }
  }
  return outcomes;
}
