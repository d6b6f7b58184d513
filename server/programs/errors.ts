/** Puts a run that went wrong into a beginner's words. */
import type { Ran } from "../../sandbox/index.ts";
import type { ProgramFault } from "../../shared/protocol.ts";
import type { Code } from "../../shared/workshop/days.ts";

/** Its sentence may hold what the program raised, so it is not yet safe to show. */
export function faultOf({ ending, reason, error }: Ran, code: Code): ProgramFault {
  const file = error?.file ?? code.entry;
  // What is left open in JavaScript is noticed only in the line that we add to the file.
  const line = error?.line && Math.min(error.line, (code.files[file] ?? "").trimEnd().split("\n").length);
  const sentence = ending === "crash" && error ? `${error.kind}: ${error.message}` : reason;
  return line ? { file, line, sentence } : { file, sentence };
}
