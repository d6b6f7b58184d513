/** A driver is a file of ours in the sandbox, which calls one function of a player's program and talks to our side. */
import { readFileSync } from "node:fs";
import type { Program } from "../../sandbox/index.ts";
import { packagePath } from "../../shared/node/package.ts";
import type { Code } from "../../shared/workshop/days.ts";

/** Its file's name and text. */
export type Driver = readonly [name: string, text: Uint8Array | string];

export function readDriver(folder: "days" | "visits", name: string): Driver {
  return [name, readFileSync(packagePath("server/programs", folder, "guest", name))];
}

export const filesIn = ({ files }: Code) => new Map(Object.entries(files));

/** Only code in a file's own scope can reach a function that it does not export, so a last line hands it over. */
export function drivenJavaScript(
  code: Code,
  driver: Driver,
  name: string,
  exported = `module.exports.${name}`,
): Program {
  const found = `typeof ${name} === "function" ? ${name} : typeof module === "object" && (${exported})`;
  const text = `${code.files[code.entry]}\n;require("./${driver[0]}")(${found});`;
  return { command: ["node", code.entry], files: filesIn(code).set(code.entry, text), drivers: new Map([driver]) };
}

/** For what a driver sent. Undefined if it is nested too deep to write. */
export function jsonOf(value: unknown): string | undefined {
  try {
    return JSON.stringify(value);
  } catch {
    return undefined;
  }
}
