/** Runs a thing's script for one line. A student's code can send anything, so nothing here trusts it. */
import { z } from "zod";
import { run, STOP, type Program } from "../../../sandbox/index.ts";
import { quoted } from "../../../shared/text.ts";
import type { Code } from "../../../shared/workshop/days.ts";
import { isPython } from "../../../shared/workshop/files.ts";
import { VISIT_LIMITS, type Visited, type VisitEffects, type VisitRequest } from "../../../shared/workshop/visits.ts";
import { townName, townNameSchema } from "../../world/core/town.ts";
import { drivenJavaScript, filesIn, jsonOf, readDriver } from "../drivers.ts";
import { faultOf } from "../errors.ts";

const callSchema = z.object({ call: z.enum(["say", "give", "take", "set", "go", "has"]), text: z.string() });
const requestSchema = z.union([z.enum(["start", "missing"]), callSchema, z.object({ memory: z.unknown() })]);

const [PYTHON, JAVASCRIPT] = [readDriver("visits", "_visit.py"), readDriver("visits", "_visit.cjs")];

function programOf(code: Code): Program {
  if (!isPython(code.entry)) return drivenJavaScript(code, JAVASCRIPT, "on");
  return { command: ["python3", "_visit.py", code.entry], files: filesIn(code), drivers: new Map([PYTHON]) };
}

class VisitHost {
  readonly effects: VisitEffects = { say: [], give: [], take: [], set: [], go: [] };
  /** Why this side stopped the script. */
  complaint: string | undefined;
  memory: string;
  readonly #has: Set<string>;
  #calls = 0;

  constructor(private readonly request: VisitRequest) {
    this.memory = request.memory;
    this.#has = new Set(request.has);
  }

  readonly answer = (sent: unknown): unknown => {
    const asked = requestSchema.safeParse(sent).data;
    if (asked === undefined) return null;
    if (asked === "start") return { ...this.request.visit, memory: JSON.parse(this.memory) as unknown };
    if (asked !== "missing") return "call" in asked ? this.#call(asked) : this.#keep(asked.memory);
    const heading = isPython(this.request.code.entry) ? "def on(visit):" : "function on(visit) {";
    return this.#stop(
      `There is no function called on, and the town calls it for each line. Begin one with: ${heading}`,
    );
  };

  /** A text is an error for the script to raise, on the line that made the call. */
  #call({ call, text }: z.infer<typeof callSchema>): boolean | string | typeof STOP {
    const { effects, request } = this;
    const name = call === "say" ? text : townName(text.slice(0, 100));
    if (call === "has") return this.#has.has(name);
    if (++this.#calls > VISIT_LIMITS.effects) {
      return this.#stop(
        `The script made over ${VISIT_LIMITS.effects} calls for one line. Look for a loop that never ends.`,
      );
    }
    if (call === "give" && !request.items.includes(name))
      return `${quoted(text)} is none of your items. Add it under items.`;
    if (call === "go" && !request.places.includes(name))
      return `${quoted(text)} is none of your places. Add it under places.`;
    if (call === "set" && request.items.includes(name)) return `${quoted(text)} is an item. Use give.`;
    if (call === "set" && !townNameSchema.safeParse(name).success)
      return "A flag's name has up to 30 letters, digits and spaces.";
    if (call === "take") {
      this.#has.delete(name);
      for (const undone of ["give", "set"] as const) effects[undone] = effects[undone].filter((each) => each !== name);
    }
    if (call === "give" || call === "set") this.#has.add(name);
    effects[call].push(name);
    return true;
  }

  #keep(memory: unknown): unknown {
    const json = jsonOf(memory ?? null);
    if (json === undefined || Buffer.byteLength(json) > VISIT_LIMITS.keptBytes) {
      return this.#stop(`visit.memory holds ${VISIT_LIMITS.keptBytes / 1024} KiB at most.`);
    }
    if (!json.startsWith("{"))
      return this.#stop('visit.memory must stay a dictionary, as in: visit.memory["tries"] = 1');
    this.memory = json;
    return null;
  }

  #stop(complaint: string): typeof STOP {
    this.complaint = complaint;
    return STOP;
  }
}

export async function runVisit(request: VisitRequest): Promise<Visited> {
  const { code, seed } = request;
  const host = new VisitHost(request);
  const ran = await run(programOf(code), { host: host.answer, seed, limits: VISIT_LIMITS }, "wasm");
  if (ran.ending === "done") return { printed: ran.stdout + ran.stderr, effects: host.effects, memory: host.memory };
  return {
    printed: ran.stdout,
    error: host.complaint ? { file: code.entry, sentence: host.complaint } : faultOf(ran, code),
  };
}
