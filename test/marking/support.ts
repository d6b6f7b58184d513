import { expect } from "vitest";
import { markProgram } from "../../marking/index.ts";

export { folderWith, lost, solution, wordsOf, zuckerville } from "../client-cli/homework/support.ts";

export const assignmentOf = (name) => /^(zuckerville|landscaper)/.exec(name)?.[0] ?? "chickens";

/** Marks one file, whose name starts with its assignment's. */
export const verdictOf = (name, text, options = {}) =>
  markProgram({ assignment: assignmentOf(name), files: new Map([[name, text]]), entry: name, ...options });

export async function marksOf(name, text, options) {
  const verdict = await verdictOf(name, text, options);
  expect(verdict).toMatchObject({ status: "marked" });
  return verdict.marks;
}
