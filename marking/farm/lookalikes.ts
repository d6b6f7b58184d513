/** Finds whose edition a submission was written for, without trying it on every one. */
import { DEFAULT_RULES, type Rules } from "../../shared/rules.ts";
import { allRight, type Mark } from "../marks.ts";
import { callFunctions } from "./calls.ts";
import { checkFarm } from "./check.ts";
import { tasksOf, type Value } from "./tasks.ts";

const TELLTALES = new Map(
  tasksOf(DEFAULT_RULES)
    .filter(({ telltales }) => telltales.length > 0)
    .map(({ name, telltales }) => [name, telltales]),
);
/** Each costs a whole check. */
const MOST_TRIED = 4;

type Answers = readonly (readonly (Value | undefined)[])[];

/** The whole of the answers first. Then each key leaves one function out, since a copy may have a slip of its own. */
function keysOf(answers: Answers): string[] {
  return [answers, ...answers.map((_, i) => answers.with(i, []))].map((each) => JSON.stringify(each));
}

/** One function that fits another edition may be chance, as when a figure is mistyped. Three are a lead. */
function solves(theirs: readonly Mark[], own: readonly Mark[]): boolean {
  const gains = theirs.map(({ score }, i) => score - (own[i]?.score ?? 0));
  return allRight(theirs) || (gains.every((gain) => gain >= 0) && gains.filter((gain) => gain > 0).length >= 3);
}

export class EditionIndex {
  readonly #byKey = new Map<string, { id: string; rules: Rules }[]>();

  add(id: string, rules: Rules): void {
    const tasks = tasksOf(rules).filter(({ name }) => TELLTALES.has(name));
    for (const key of keysOf(tasks.map((task) => task.telltales.map((given) => task.right(...given))))) {
      this.#byKey.set(key, [...(this.#byKey.get(key) ?? []), { id, rules }]);
    }
  }

  /** The ID of another student whose edition `file` solves. `own` are its marks on its owner's edition. */
  async match(file: string, id: string, rules: Rules, own: readonly Mark[]): Promise<string | undefined> {
    // A function that fits another edition still answers, so only wrong answers are worth following up.
    if (this.#byKey.size === 0 || !own.some(({ score }) => score === 1)) return undefined;
    const answering = [...TELLTALES].filter(([name]) => own.some((mark) => mark.name === name && mark.score > 0));
    const results = await callFunctions(file, rules, new Map(answering));
    const answers = [...TELLTALES.keys()].map((name) => {
      const outcomes = results.get(name);
      return typeof outcomes === "object" ? outcomes.map(({ value }) => value) : [undefined];
    });
    const others = new Map(
      keysOf(answers)
        .flatMap((key) => this.#byKey.get(key) ?? [])
        .map((other) => [other.id, other.rules]),
    );
    others.delete(id);
    for (const [otherId, otherRules] of [...others].slice(0, MOST_TRIED)) {
      if (solves(await checkFarm(file, otherRules), own)) return otherId;
    }
    return undefined;
  }
}
