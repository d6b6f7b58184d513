/** A player's files as a program for the sandbox, with our `town` object among them. */
import { readFileSync } from "node:fs";
import { run, type Files, type Program } from "../../../sandbox/index.ts";
import { packagePath } from "../../../shared/node/package.ts";
import type { Code } from "../../../shared/workshop/days.ts";

/** Only code in the file's own scope can reach a `day` that it does not export. */
const CALL_DAY = `\n;require("./_town.cjs")(typeof day === "function" ? day : typeof module === "object" && (module.exports.day ?? module.exports));`;

const COMPILE =
  'import marshal; print(marshal.dumps(compile(open("_town.py").read(), "/work/_town.py", "exec")).hex())';
const START = 'import marshal; exec(marshal.loads(open("_town.pyc", "rb", buffering=0).read()))';

const guest = (name: string) => [name, readFileSync(packagePath("server/programs/days/guest", name))] as const;

/** Compiling it each day would take longer than all the rest of a short program's day. */
async function compiledForPython(): Promise<Files> {
  const source = guest("_town.py");
  const ran = await run({
    command: ["python3", "_day.py"],
    files: new Map([source, ["_day.py", Buffer.from(COMPILE)]]),
  });
  if (ran.ending !== "done") throw new Error(`The town object did not compile. ${ran.reason}`);
  return new Map([source, ["_town.pyc", Buffer.from(ran.stdout.trim(), "hex")], ["_day.py", Buffer.from(START)]]);
}

const drivers: { python?: Files; javascript?: Files } = {};

export const isPython = ({ entry }: Code) => entry.endsWith(".py");

export async function dayProgram(code: Code): Promise<Program> {
  const { entry } = code;
  const files = new Map(Object.entries(code.files));
  if (isPython(code)) {
    return { command: ["python3", "_day.py", entry], files, drivers: (drivers.python ??= await compiledForPython()) };
  }
  files.set(entry, `${files.get(entry)}${CALL_DAY}`);
  return { command: ["node", entry], files, drivers: (drivers.javascript ??= new Map([guest("_town.cjs")])) };
}
