/** Recognises the commands that `wasm` can stand in for. */
import { posix, win32 } from "node:path";

export type Language = "python" | "javascript";

export interface Script {
  readonly language: Language;
  /** A file's path, or for `python3 -m NAME` the module's name. */
  readonly entry: string;
  readonly isModule: boolean;
  readonly args: readonly string[];
}

const LANGUAGES = [
  { language: "python", program: /^(python[\d.]*|py)$/, file: /\.py$/i, harmless: /^-([uBIEsSq]+|3[\d.]*)$/ },
  { language: "javascript", program: /^node(js)?$/, file: /\.[cm]?js$/i, harmless: /^--no-(warnings|deprecation)$/ },
] as const;

/** `python3` for `C:\Python\Python3.exe`. */
export function programName(word: string): string {
  return win32.basename(word.toLowerCase(), ".exe");
}

export function languageOf([first = ""]: readonly string[]): Language | undefined {
  return LANGUAGES.find(({ program }) => program.test(programName(first)))?.language;
}

export function scriptOf(command: readonly string[]): Script | undefined {
  const [first = "", ...rest] = command;
  for (const { language, program, file, harmless } of LANGUAGES) {
    if (!file.test(first) && !program.test(programName(first))) continue;
    const words = file.test(first) ? [...command] : rest;
    while (harmless.test(words[0] ?? "")) words.shift();
    const isModule = language === "python" && words[0] === "-m";
    const [entry, ...args] = isModule ? words.slice(1) : words;
    if (entry && !entry.startsWith("-"))
      return { language, entry: posix.normalize(entry.replaceAll("\\", "/")), isModule, args };
  }
  return undefined;
}
