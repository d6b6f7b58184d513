import type { TownEvent } from "../../../../shared/protocol.ts";

/** What is worth saying aloud of a result that the editor shows in full: a try's error and its ending, or all of any other. */
export function gistOf({ days, job, submitted, error, lines }: TownEvent): readonly string[] {
  if (submitted || !(days || job)) return lines;
  const fault = error && lines.find((line) => line.endsWith(error.sentence));
  return [...(fault ? [fault.trim()] : []), ...lines.slice(-1)];
}
