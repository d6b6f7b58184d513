/** Calls one function of a program. All that the program can send back is what it returns. */
import { z } from "zod";
import { run, STOP, type Program } from "../../../sandbox/index.ts";
import type { CaseResult } from "../../../shared/workshop/cases.ts";
import { DAY_LIMITS, type Code } from "../../../shared/workshop/days.ts";
import { isPython } from "../../../shared/workshop/files.ts";
import { camelCase } from "../../../shared/workshop/names.ts";
import { drivenJavaScript, filesIn, jsonOf } from "../drivers.ts";
import { faultOf } from "../errors.ts";

const MOST_RETURNED = 16 * 1024;

const PYTHON = `import _host
file, name, args = _host.call("start")
names = {"__name__": file[:-3]}
exec(compile(open(file, "rb").read(), "/work/" + file, "exec"), names)
if not callable(names.get(name)):
    _host.call("missing")
value = names[name](*args)
try:
    _host.call({"returned": value})
except (TypeError, ValueError):
    _host.call({"returned": repr(value)})
`;

const JAVASCRIPT = `const { call } = require("_host");
module.exports = async (found) => {
  if (typeof found !== "function") call("missing");
  const value = await found(...call("start")[2]);
  call({ returned: typeof value === "number" && !Number.isFinite(value) ? String(value) : value });
};
`;

const answerSchema = z.object({ returned: z.unknown() });

function programFor(code: Code, name: string): Program {
  if (!isPython(code.entry)) return drivenJavaScript(code, ["_call.cjs", JAVASCRIPT], name);
  return { command: ["python3", "_call.py"], files: filesIn(code), drivers: new Map([["_call.py", PYTHON]]) };
}

export async function callFunction(code: Code, called: string, args: readonly unknown[]): Promise<CaseResult> {
  const name = isPython(code.entry) ? called : camelCase(called);
  let returned: unknown;
  const host = (request: unknown) => {
    if (request === "start") return [code.entry, name, args];
    if (request === "missing") return STOP;
    returned = answerSchema.safeParse(request).data?.returned ?? undefined;
    return null;
  };
  const ran = await run(programFor(code, name), { host, seed: 0, limits: DAY_LIMITS }, "wasm");
  const failed = (sentence: string) => ({ days: [], printed: ran.stdout, error: { file: code.entry, sentence } });
  if (ran.ending === "stopped") return failed(`There is no function called ${name}. Check its spelling.`);
  if (ran.ending !== "done") return { days: [], printed: ran.stdout, error: faultOf(ran, code) };
  const isTooLarge = (jsonOf(returned ?? null)?.length ?? Infinity) > MOST_RETURNED;
  return isTooLarge ? failed(`${name} returned far too much.`) : { days: [], printed: ran.stdout, returned };
}
