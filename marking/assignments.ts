import { listed, quoted } from "../shared/text.ts";

export const ASSIGNMENTS = ["chickens", "zuckerville", "landscaper"] as const;
export type Assignment = (typeof ASSIGNMENTS)[number];
/** The two that are whole programs, in any language. */
export type GameAssignment = Exclude<Assignment, "chickens">;

export function assignmentNamed(name: string): Assignment {
  const assignment = ASSIGNMENTS.find((each) => each === name.toLowerCase());
  if (assignment) return assignment;
  throw new Error(`There is no assignment called ${quoted(name)}: choose ${listed(ASSIGNMENTS, "or")}.`);
}
