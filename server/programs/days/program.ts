/** A player's files as a program for the sandbox, with our `town` object among them. */
import { readFileSync } from "node:fs";
import type { Program } from "../../../sandbox/index.ts";
import { packagePath } from "../../../shared/node/package.ts";
import type { Code } from "../../../shared/workshop/days.ts";

/** Only code in the file's own scope can reach a `day` that it does not export. */
const CALL_DAY = `\n;require("./_town.cjs")(typeof day === "function" ? day : typeof module === "object" && (module.exports.day ?? module.exports));`;

const driver = (name: string) => new Map([[name, readFileSync(packagePath("server/programs/days/guest", name))]]);

export const isPython = ({ entry }: Code) => entry.endsWith(".py");

export function dayProgram(code: Code): Program {
  const { entry } = code;
  const files = new Map(Object.entries(code.files));
  if (isPython(code)) return { command: ["python3", "_town.py", entry], files, drivers: driver("_town.py") };
  files.set(entry, `${files.get(entry)}${CALL_DAY}`);
  return { command: ["node", entry], files, drivers: driver("_town.cjs") };
}
