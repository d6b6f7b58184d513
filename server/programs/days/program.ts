/** A player's files as a program for the sandbox, with our `town` object among them. */
import { run, type Files, type Program } from "../../../sandbox/index.ts";
import type { Code } from "../../../shared/workshop/days.ts";
import { isPython } from "../../../shared/workshop/files.ts";
import { drivenJavaScript, filesIn, readDriver } from "../drivers.ts";

const [PYTHON, JAVASCRIPT] = [readDriver("days", "_town.py"), readDriver("days", "_town.cjs")];

const COMPILE =
  'import marshal; print(marshal.dumps(compile(open("_town.py").read(), "/work/_town.py", "exec")).hex())';
const START = 'import marshal; exec(marshal.loads(open("_town.pyc", "rb", buffering=0).read()))';

/** Compiling it each day would take longer than all the rest of a short program's day. */
async function compiledForPython(): Promise<Files> {
  const ran = await run({ command: ["python3", "_day.py"], files: new Map([PYTHON, ["_day.py", COMPILE]]) });
  if (ran.ending !== "done") throw new Error(`The town object did not compile. ${ran.reason}`);
  return new Map([PYTHON, ["_town.pyc", Buffer.from(ran.stdout.trim(), "hex")], ["_day.py", START]]);
}

let compiled: Files | undefined;

export async function dayProgram(code: Code): Promise<Program> {
  if (!isPython(code.entry)) return drivenJavaScript(code, JAVASCRIPT, "day", "module.exports.day ?? module.exports");
  compiled ??= await compiledForPython();
  return { command: ["python3", "_day.py", code.entry], files: filesIn(code), drivers: compiled };
}
