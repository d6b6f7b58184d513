/**
 * A search for the best way through a game that is a row of "how many?" choices.
 *
 * A pass plays every position forward a step at a time, and of those with about the same stock it keeps only the
 * richest. "About the same" is exact beside the best plan so far, and rougher further from it. So each pass both
 * polishes that plan and looks for another kind of plan. When one finds nothing better, the next looks closer.
 */

export interface Puzzle<Position> {
  readonly start: Position;
  /** How many choices the longest game has. */
  readonly steps: number;
  /** The amounts to try. `guide` is where the best plan so far stood after this step. */
  choices(position: Position, step: number, guide: Position, scale: Scale): readonly number[];
  play(position: Position, step: number, amount: number): Position;
  /** Up to five counts: all that a position holds, apart from money. */
  readonly stock: readonly ((position: Position) => number)[];
  /** Money, and a fair price for the stock. It decides between positions that count as the same. */
  worth(position: Position, step: number): number;
  isOver(position: Position): boolean;
  /** Compares two games that have ended. */
  isBetter(a: Position, b: Position): boolean;
  /** Whether a game in play can never catch up with one that has ended. */
  isBeaten?(position: Position, best: Position): boolean;
}

/** Work is counted in choices tried, so that every machine stops at the same place. */
export interface Budget {
  left: number;
}

/** One choice of a plan, and where it led. */
export interface Step<Position> {
  readonly amount: number;
  readonly position: Position;
}

interface Trail<Position> extends Step<Position> {
  readonly worth: number;
  readonly before: Trail<Position> | undefined;
}

/** For each pass, how many times wider a band of "about the same" is than the one inside it. */
const GROWTHS = [Infinity, 16, 8, 4, 3, 2, 1.6, 1.4, 1.25, 1.15, 1.1, 1.05, 1.02];
/** Differences past this one all fall in the last band. */
const FURTHEST = 0xffff;
/** Bounds memory. A step that would keep more positions ends the search, as a spent budget does. */
const MOST_POSITIONS = 200_000;

/** Sorts differences from the guide into bands, which are one wide at first and then grow. */
class Scale {
  /** Where each band begins: 0, 1, 2, 4, 8 and so on, for a growth of 2. */
  readonly #edges = [0];
  readonly #bandOf = new Uint16Array(FURTHEST + 1);

  constructor(growth: number) {
    // With endless growth there is one band, and so one position: a first plan for next to no work.
    if (growth === Infinity) return;
    for (let edge = 1; edge <= FURTHEST; edge = Math.max(edge + 1, Math.floor(edge * growth))) {
      this.#bandOf.fill(this.#edges.length, edge);
      this.#edges.push(edge);
    }
  }

  get bands(): number {
    return 2 * this.#edges.length - 1;
  }

  band(difference: number): number {
    const out = this.#bandOf[Math.min(FURTHEST, Math.abs(difference))] ?? 0;
    return this.#edges.length - 1 + (difference < 0 ? -out : out);
  }

  /** Amounts from 0 to `most`: both ends, and one for each band on either side of `near`, in steps of `unit`. */
  amounts(most: number, near: number, unit = 1): number[] {
    const amounts = most > 0 ? [0, most] : [0];
    const centre = Math.max(0, Math.min(most, near));
    for (const edge of this.#edges) {
      const [below, above] = [centre - edge * unit, centre + edge * unit];
      if (below <= 0 && above >= most) break;
      if (below > 0 && below < most) amounts.push(below);
      if (edge > 0 && above < most) amounts.push(above);
    }
    return amounts;
  }
}

function stepsOf<Position>(end: Trail<Position> | undefined): Step<Position>[] {
  const steps = [];
  for (let trail = end; trail?.before; trail = trail.before) {
    steps.push({ amount: trail.amount, position: trail.position });
  }
  return steps.reverse();
}

/** The best plan that one pass finds, or undefined if it outgrew the budget. */
function pass<Position>(
  puzzle: Puzzle<Position>,
  plan: readonly Step<Position>[],
  scale: Scale,
  budget: Budget,
): Step<Position>[] | undefined {
  const { stock } = puzzle;
  let trails: Trail<Position>[] = [{ position: puzzle.start, amount: 0, worth: 0, before: undefined }];
  let best: Trail<Position> | undefined;
  for (let step = 0; step < puzzle.steps && trails.length > 0; step++) {
    const guide = (plan[step] ?? plan.at(-1))?.position ?? puzzle.start;
    const guideStock = stock.map((count) => count(guide));
    const richest = new Map<number, Trail<Position>>();
    for (const before of trails) {
      if (best && puzzle.isBeaten?.(before.position, best.position)) continue;
      const amounts = puzzle.choices(before.position, step, guide, scale);
      budget.left -= amounts.length;
      // The first pass always ends, so that there is a plan to give.
      if (plan.length > 0 && (budget.left < 0 || richest.size > MOST_POSITIONS)) return undefined;
      for (const amount of amounts) {
        const position = puzzle.play(before.position, step, amount);
        if (step === puzzle.steps - 1 || puzzle.isOver(position)) {
          if (!best || puzzle.isBetter(position, best.position)) best = { position, amount, worth: 0, before };
          continue;
        }
        let cell = 0;
        for (let i = 0; i < stock.length; i++) {
          cell = cell * scale.bands + scale.band((stock[i]?.(position) ?? 0) - (guideStock[i] ?? 0));
        }
        const worth = puzzle.worth(position, step);
        if (worth > (richest.get(cell)?.worth ?? -Infinity)) richest.set(cell, { position, amount, worth, before });
      }
    }
    trails = [...richest.values()];
  }
  return stepsOf(best);
}

/** The best plan found before the budget is spent. */
export function search<Position>(puzzle: Puzzle<Position>, budget: Budget): Step<Position>[] {
  let plan: Step<Position>[] = [];
  for (const growth of GROWTHS) {
    const scale = new Scale(growth);
    for (;;) {
      const found = pass(puzzle, plan, scale, budget);
      if (!found) return plan;
      const [end, endBefore] = [found.at(-1), plan.at(-1)];
      if (!end || (endBefore && !puzzle.isBetter(end.position, endBefore.position))) break;
      plan = found;
    }
  }
  return plan;
}
