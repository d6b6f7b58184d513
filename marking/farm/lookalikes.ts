/** Finds whose edition a submission was written for, without trying it on every one. */
import { couldBeDrawn } from "../../shared/games/editions.ts";
import { DEFAULT_RULES, makeRules, type Rules } from "../../shared/rules.ts";
import { allRight, type Mark, type Marked, type Verdict } from "../marks.ts";
import { tasksOf } from "./tasks.ts";

/** Each costs a whole check. */
const MOST_TRIED = 4;

/** The whole of the answers first. Then each key leaves one function out, since a copy may have a slip of its own. */
function keysOf(answers: NonNullable<Marked["telltales"]>): string[] {
  return [...new Set([answers, ...answers.map((_, i) => answers.with(i, []))].map((each) => JSON.stringify(each)))];
}

const gainsOf = (theirs: readonly Mark[], own: readonly Mark[]) =>
  theirs.map(({ score }, i) => score - (own[i]?.score ?? 0));

/** One function that fits another edition may be chance, as when a figure is mistyped. Three are a lead. */
function solves(theirs: readonly Mark[], own: readonly Mark[]): boolean {
  const gains = gainsOf(theirs, own);
  return allRight(theirs) || (gains.every((gain) => gain >= 0) && gains.filter((gain) => gain > 0).length >= 3);
}

/** Marks the same submission again, by other figures. */
type MarkBy = (rules: Rules) => Promise<Verdict>;

/** Whether some function that is wrong by the standard figures is right by those that its own answers give away. */
export async function fitsAnEdition(own: Marked, markBy: MarkBy): Promise<boolean> {
  const figures = tasksOf(DEFAULT_RULES)
    .flatMap(({ figuresIn }, i) =>
      own.marks[i]?.score === 1 ? Object.entries(figuresIn?.(...(own.telltales?.[i] ?? []).map(Number)) ?? {}) : [],
    )
    .filter(([name, figure]) => couldBeDrawn(name, figure));
  if (figures.length === 0) return false;
  const theirs = await markBy(makeRules(Object.fromEntries(figures)));
  return theirs.status === "marked" && gainsOf(theirs.marks, own.marks).some((gain) => gain > 0);
}

export class EditionIndex {
  readonly #byKey = new Map<string, { id: string; rules: Rules }[]>();

  add(id: string, rules: Rules): void {
    for (const key of keysOf(tasksOf(rules).map((task) => task.telltales.map((given) => task.right(...given))))) {
      this.#byKey.set(key, [...(this.#byKey.get(key) ?? []), { id, rules }]);
    }
  }

  /** The ID of another student whose edition the submission solves. */
  async match(id: string, own: Verdict, markBy: MarkBy): Promise<string | undefined> {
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
