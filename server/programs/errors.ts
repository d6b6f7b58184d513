/** Puts a run that went wrong into a beginner's words. */
import type { ProgramError, Ran } from "../../sandbox/index.ts";
import type { ProgramFault } from "../../shared/protocol.ts";
import type { Code } from "../../shared/workshop/days.ts";
import { COMMON_SLIPS } from "./slips/common.ts";
import { JAVASCRIPT_SLIPS } from "./slips/javascript.ts";
import { PYTHON_SLIPS } from "./slips/python.ts";
import { Scene } from "./slips/scene.ts";

const ANY_LINE = /^/;

function faultIn({ kind, message, ...place }: ProgramError, code: Code): ProgramFault {
  const scene = new Scene(code, place.file, place.line);
  const raised = message ? `${kind}: ${message}` : kind;
  for (const slip of [...COMMON_SLIPS, ...(scene.isPython ? PYTHON_SLIPS : JAVASCRIPT_SLIPS)]) {
    const [says, on, explain] = slip.length === 3 ? slip : [slip[0], ANY_LINE, slip[1]];
    const [inError, inLine] = [says.exec(raised), on.exec(scene.text)];
    if (!inError || !inLine) continue;
    const parts = [...inError.slice(1), ...inLine.slice(1)];
    const explained = typeof explain === "string" ? explain : explain(parts, scene);
    if (explained) return scene.fault(explained);
  }
  return scene.fault(raised);
}

const CRASH = /The program (?:crashed|cannot be read) in (\S+), line (\d+): (\w+): (.*)/;

/** The marker's feedback gives a crash in the language's own words. */
export function withCrashExplained(feedback: string, code: Code): string {
  return feedback.replace(CRASH, (_, file: string, line: string, kind: string, message: string) => {
    const fault = faultIn({ kind, message, file, line: Number(line) }, code);
    return `${file}, line ${fault.line ?? line}: ${fault.sentence}`;
  });
}

/** Its sentence may hold what the program raised, so it is not yet safe to show. */
export function faultOf({ ending, reason, error }: Ran, code: Code): ProgramFault {
  if (error && (ending === "crash" || ending === "unavailable")) return faultIn(error, code);
  // The reason is for whoever runs the server, and may name its folders.
  if (ending === "unavailable") return { sentence: "The town cannot run programs just now. Tell your teacher." };
  return new Scene(code, error?.file, error?.line).fault(reason);
}
