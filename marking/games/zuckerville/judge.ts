/** Follows games of Zuckerville, and decides which rule each difference breaks. */
import { isDeepStrictEqual } from "node:util";
import { newGarden, welcomeLines, type Garden } from "../../../shared/games/garden.ts";
import { DEFAULT_RULES as RULES } from "../../../shared/rules.ts";
import { promptText } from "../prompts.ts";
import type { Fault, Findings } from "../referee.ts";
import type { Game, Turn } from "../tester.ts";
import { commandOf, isLeftOpen, play, UNKNOWN } from "./model.ts";

const HINTS: Readonly<Record<string, string>> = {
  time: "The time starts at 0, and every line takes one step, even a refused one.",
  unknown: "Any line that is not one of the five commands gets this reply, and takes a step.",
  harvest: "A crop planted at time T gives a flower for each seed just before the prompt for T + 10, and is then gone.",
  fertilize: "A fertilized crop grows by 2 a step, however often it is fertilized. Fertilizer lasts for one crop.",
};
/** How the handout's replies start. Any other line that was not asked for is stray, as a debug line is. */
const REPLY = /^(You (bought|now have|fertilized)|Sorry,|Planted a|Goodbye)/;

const isFlower = (line: string) => /harvest|flower/i.test(line) && !/sorry|already|debug|[:=] ?\w/i.test(line);
const flowersIn = ({ lines }: Turn) => lines.filter(isFlower);

/** The lines that are left when the expected ones are taken out, or undefined if one of those is missing. */
function extras(lines: readonly string[], expected: readonly string[]): string[] | undefined {
  let matched = 0;
  const left = lines.filter((line) => !(line === expected[matched] && ++matched));
  return matched === expected.length ? left : undefined;
}

/** Its lines but the flowers, in the handout's wording where it has a choice. */
function replyOf({ lines, prompt }: Turn): string[] {
  // Money that is kept as a float shows in the prompt too, and costs that mark alone.
  const fraction = /\.0+\b/.test(prompt?.text ?? "") ? /(?<=\d)\.0+\b/ : /^$/;
  return lines
    .filter((line) => !isFlower(line))
    .map((line) => line.replace(fraction, "").replace(/^You bought (1|a|one) seed(s|\(s\))?\./, "You bought 1 seed."));
}

/** The steps from the first planting to the first flowers. */
export function ripening({ turns }: Game): number {
  const growing = turns.slice(turns.findIndex(({ line }) => line === "plant"));
  const steps = growing.findIndex((turn) => flowersIn(turn).length > 0);
  return steps < 0 ? Infinity : steps;
}

export class Judge {
  readonly #found: Findings;
  /** Tests whose slip leaves the seeds or the crop other than they should be. What follows from that is theirs too. */
  readonly #upsetting = new Set<string>();
  /** For each kind of stray line, the tests in whose turns alone it has been seen. */
  readonly #strays = new Map<string, { tests: readonly string[]; fault: Fault }>();
  /** Commands that cannot be used to pass the time. */
  readonly stalling = new Set<string>();

  constructor(found: Findings) {
    this.#found = found;
  }

  /** A stray line is the fault of the one command that prints it. If several do, it has a mark of its own. */
  #noteStrays(lines: readonly string[], tests: readonly string[], fault: Fault): void {
    for (const own of new Set(lines.map((line) => (line === UNKNOWN ? "unknown" : "prompt")))) {
      const known = this.#strays.get(own) ?? { tests, fault: { ...fault, hint: "Print no other lines than these." } };
      this.#strays.set(own, { ...known, tests: known.tests.filter((test) => tests.includes(test)) });
    }
  }

  blameStrays(): void {
    for (const [own, { tests, fault }] of this.#strays) this.#found.blame(tests[0] ?? own, fault);
  }

  opening(game: Game): void {
    const { lines, prompt } = game.opening;
    const fault = { game, expected: [...welcomeLines(RULES), promptText(0, RULES.startZuckerdollars)] };
    const left = extras(lines, welcomeLines(RULES));
    if (!left || (prompt && prompt.dollars !== RULES.startZuckerdollars)) this.#found.blame("welcome", fault);
    else this.#noteStrays(left, ["welcome"], fault);
    this.#found.shown.add("welcome");
    this.#found.judgePrompt(game, undefined, { test: "time", time: 0, hint: HINTS.time ?? "" });
  }

  #quit(game: Game, turn: Turn): void {
    if (!this.#found.judgeQuit(game)) return;
    const fault = { game, turn, expected: ["Goodbye!"] };
    // A pause before the end may print what it likes, even on the same line.
    if (!turn.lines.some((line) => line.endsWith("Goodbye!"))) this.#found.blame("quit", fault);
    else if (turn.lines.includes(UNKNOWN)) this.#noteStrays([UNKNOWN], ["quit"], fault);
  }

  /** Each line is no command, and must do just what `wait` does. */
  oddLines(game: Game): void {
    for (const turn of game.turns) {
      const { before, prompt } = turn;
      const left = extras(turn.lines, [UNKNOWN]);
      const isOnTime = prompt?.time === before.time + 1 || this.stalling.has("unknown");
      if (left?.every((line) => !REPLY.test(line)) && prompt?.dollars === before.dollars && isOnTime) continue;
      const expected = [UNKNOWN, promptText(before.time + 1, before.dollars)];
      return this.#found.blame("unknown", { game, turn, expected, hint: HINTS.unknown });
    }
  }

  /** It takes the program's word for its money, and stops where the seeds or the crop can no longer be known. */
  follow(game: Game): void {
    const found = this.#found;
    let garden: Garden = newGarden();
    /** What has happened in this game that could upset the crop, from the likeliest down. */
    const suspects = new Set<string>();
    let purchases = 0;
    /** The program said that it planted another number of seeds, so any number of flowers will do. */
    let isMiscounted = false;

    for (const [step, turn] of game.turns.entries()) {
      const { line, before, prompt } = turn;
      const command = commandOf(line);
      if (command === "quit") return this.#quit(game, turn);
      const earlier = { ...garden, zuckerdollars: before.dollars };
      if (isLeftOpen(earlier, line, step)) return;
      const { state, lines, flowers, isRefused } = play(earlier, line, step);
      garden = state;
      // The handout gives no reply or price for a second dose. It says only how fast the crop then grows.
      const isSecondDose = command === "fertilize" && earlier.plot?.fertilized === true;
      const expected = [...(isSecondDose ? ["(any reply)"] : lines), ...flowers];
      const fault = { game, turn, expected: [...expected, promptText(before.time + 1, state.zuckerdollars)] };
      /** Blames the first of these, unless one of them is already known to upset a game. */
      const upset = (first: string, others: Iterable<string> = [], hint?: string) => {
        if ([...others].some((test) => this.#upsetting.has(test))) return;
        this.#upsetting.add(first);
        found.blame(first, { ...fault, hint });
      };
      const upsetCrop = () => {
        const test = ["fertilize", "plant"].find((each) => suspects.has(each)) ?? "harvest";
        upset(test, ["harvest", ...suspects], HINTS[test]);
      };
      if (command === "buy") purchases++;
      if (command === "fertilize" || (command === "plant" && isRefused)) suspects.add(command);

      if (!prompt) {
        const isPassingTime = earlier.plot !== null && (line === "wait" || flowers.length > 0);
        if (this.stalling.has(command)) return;
        if (isPassingTime) return upsetCrop();
        this.stalling.add(command);
        return found.blame(command, fault);
      }
      if (!found.judgePrompt(game, turn, { test: "time", time: before.time + 1, hint: HINTS.time ?? "" })) {
        for (const set of [suspects, this.#upsetting]) set.add("time");
        this.stalling.add(command);
      }

      const reply = replyOf(turn);
      const left = isSecondDose ? [] : extras(reply, lines);
      const isWorded = left?.every((each) => !REPLY.test(each) && !lines.includes(each)) ?? false;
      const isPaid = isSecondDose || prompt.dollars === state.zuckerdollars;
      if (command === "unknown" || (command !== "fertilize" && !isRefused)) found.shown.add(command);
      if (isWorded && left)
        this.#noteStrays(left, [...(flowersIn(turn).length > 0 ? ["harvest"] : []), command], fault);

      if (command === "plant" && !isWorded) {
        const saysFull = reply.some((each) => /sorry|already/i.test(each));
        const planted = reply.filter((each) => /^(you )?planted\b(?![:=]| \d+$)/i.test(each)).length;
        const seeds = earlier.plot ? 0 : earlier.seeds;
        if (saysFull && !earlier.plot) return earlier.grown > 0 ? upsetCrop() : upset("plant", ["harvest"]);
        if (earlier.plot && planted > 0) return upset("plant", ["harvest", ...suspects]);
        if (planted !== seeds && planted > 0 && earlier.grown > 0) return upset("plant", ["buy", "harvest"]);
        // Where the harvest agrees with the planting, it is the buying that gave the wrong number of seeds.
        const harvested = game.turns
          .slice(step)
          .map(flowersIn)
          .find((each) => each.length > 0)?.length;
        const isBuys = planted !== seeds && planted > 0 && seeds > 0 && planted === harvested;
        if (isBuys || (planted !== seeds && purchases > 1 && !found.faults.has("plant")))
          upset("buy", ["plant"], "Each seed that is paid for, and no other, is added to those that the player has.");
        else if (planted !== seeds && seeds === 0) return upset("plant", ["buy"]);
        else if (planted === seeds || !this.#upsetting.has("buy")) found.blame("plant", fault);
        isMiscounted ||= planted !== seeds;
      } else if (!isWorded && !isPaid && command !== "deposit" && command !== "unknown") return upset(command);
      else if (!isWorded || !isPaid) found.blame(command, fault);

      const got = flowersIn(turn);
      if (got.length > 0 !== flowers.length > 0) {
        // Perhaps nothing was planted.
        if (isMiscounted && ripening(game) === Infinity) return;
        return upsetCrop();
      }
      const isCounted = got.length === flowers.length || isMiscounted;
      const isLast = got.length === 0 || turn.lines.findIndex(isFlower) > turn.lines.lastIndexOf(lines.at(-1) ?? "");
      if (!isCounted && suspects.has("plant") && !found.faults.has("harvest")) return upset("plant");
      if (!isCounted || !isDeepStrictEqual(new Set(got), new Set(flowers)))
        found.blame("harvest", { ...fault, hint: HINTS.harvest });
      else if (!isLast) found.blame("harvest", { ...fault, hint: "The harvest comes after the reply." });
      if (!isCounted) return;
    }
  }
}
