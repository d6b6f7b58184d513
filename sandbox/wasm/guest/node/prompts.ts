/** The ways to ask for a line and wait for it: `prompt-sync`, `readline-sync` and a browser's dialogs. */
import { host } from "./host.ts";
import { takeLine, withoutEnd } from "./streams.ts";

let hasEnded = false;

/** At the end of the input the answer is null, as after Ctrl-D. A program that asks again would ask for ever. */
function ask(query: unknown = ""): string | null {
  host("stdout", String(query));
  const line = takeLine();
  if (!line && hasEnded) throw new Error("The program asked for input after the input had ended.");
  hasEnded = !line;
  return line ? withoutEnd(line) : null;
}

function prompt(query?: string, fallback?: unknown): string | null {
  const line = ask(query);
  return line === "" && typeof fallback === "string" ? fallback : line;
}

function question(query?: string, options?: { defaultInput?: string }): string {
  return (ask(query) ?? ask() ?? "").trim() || (options?.defaultInput ?? "");
}

function askNumber(parse: (text: string) => number) {
  return (query?: string): number => {
    for (;;) {
      const value = parse(question(query));
      if (!Number.isNaN(value)) return value;
      host("stdout", "Input valid number, please.\n");
    }
  };
}

const isYes = (query = "") => /^y/i.test(question(`${query} [y/n]: `));
let promptText = "> ";

export const promptSync = () => Object.assign(prompt, { hide: prompt });

export const readlineSync = {
  question,
  questionInt: askNumber((text) => Number.parseInt(text, 10)),
  questionFloat: askNumber(Number.parseFloat),
  prompt: (options?: { prompt?: string }) => question(options?.prompt ?? promptText),
  setDefaultOptions: (options?: { prompt?: string }) => void (promptText = options?.prompt ?? promptText),
  setPrompt: (text: string) => void (promptText = text),
  keyIn: (query?: string) => question(query).slice(0, 1),
  keyInYN: isYes,
  keyInYNStrict: isYes,
  keyInPause: (query = "Continue...") => void ask(`${query} (Hit any key)`),
};

export const dialogs = {
  prompt,
  confirm: isYes,
  alert: (text: unknown = "") => void host("stdout", `${String(text)}\n`),
};
