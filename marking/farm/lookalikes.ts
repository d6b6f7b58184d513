/** Finds whose edition a submission was written for, without trying it on every one. */
import type { Rules } from "../../shared/rules.ts";
import { allRight, type Mark, type Marked, type Verdict } from "../marks.ts";
import { tasksOf } from "./tasks.ts";

/** Each costs a whole check. */
const MOST_TRIED = 4;

/** The whole of the answers first. Then each key leaves one function out, since a copy may have a slip of its own. */
function keysOf(answers: NonNullable<Marked["telltales"]>): string[] {
  return [...new Set([answers, ...answers.map((_, i) => answers.with(i, []))].map((each) => JSON.stringify(each)))];
}

/** One function that fits another edition may be chance, as when a figure is mistyped. Three are a lead. */
function solves(theirs: readonly Mark[], own: readonly Mark[]): boolean {
  const gains = theirs.map(({ score }, i) => score - (own[i]?.score ?? 0));
  return allRight(theirs) || (gains.every((gain) => gain >= 0) && gains.filter((gain) => gain > 0).length >= 3);
}

export class EditionIndex {
  readonly #byKey = new Map<string, { id: string; rules: Rules }[]>();

  add(id: string, rules: Rules): void {
    for (const key of keysOf(tasksOf(rules).map((task) => task.telltales.map((given) => task.right(...given))))) {
      this.#byKey.set(key, [...(this.#byKey.get(key) ?? []), { id, rules }]);
    }
  }

  /** The ID of another student whose edition the submission solves. `markBy` marks it again, by other figures. */
  async match(id: string, own: Verdict, markBy: (rules: Rules) => Promise<Verdict>): Promise<string | undefined> {
    // A function that fits another edition still answers, so only wrong answers are worth following up.
    if (own.status !== "marked" || !own.marks.some(({ score }) => score === 1)) return undefined;
    const others = new Map(
      keysOf(own.telltales ?? [])
        .flatMap((key) => this.#byKey.get(key) ?? [])
        .map((other) => [other.id, other.rules]),
    );
    others.delete(id);
    for (const [otherId, rules] of [...others].slice(0, MOST_TRIED)) {
      const theirs = await markBy(rules);
      if (theirs.status === "marked" && solves(theirs.marks, own.marks)) return otherId;
    }
    return undefined;
  }
}
