/** Follows games of Zuckerville, and decides which rule each difference breaks. */
import { newGarden, welcomeLines, type Garden } from "../../../shared/games/garden.ts";
import { DEFAULT_RULES as RULES } from "../../../shared/rules.ts";
import { promptText } from "../prompts.ts";
import type { Fault, Findings } from "../referee.ts";
import type { Game, Turn } from "../tester.ts";
import { commandOf, isLeftOpen, play, UNKNOWN } from "./model.ts";
import { extras, flowersIn, isFlower, isRefusal, isReply, isSeed, replyOf, ripening } from "./reading.ts";

const HINTS = {
  time: "The time starts at 0, and every line takes one step, even a refused one.",
  unknown: "Any line that is not one of the five commands gets this reply, and takes a step.",
  buy: "Each seed that is paid for, and no other, is added to those that the player has.",
  plant: "A plant that is refused, or that has no seeds, changes nothing.",
  harvest: "A crop planted at time T gives a flower for each seed just before the prompt for T + 10, and is then gone.",
  fertilize: "A fertilized crop grows by 2 a step, however often it is fertilized. Fertilizer lasts for one crop.",
};
const AFTER_REPLY = "The harvest comes after the reply.";

/** What has happened so far in one game. */
interface History {
  /** The tests whose slips could have upset the crop. */
  readonly suspects: Set<string>;
  purchases: number;
  /** The program said that it planted another number of seeds, so any number of flowers will do. */
  isMiscounted: boolean;
}

/** One turn, beside what should have happened in it. */
interface Step extends Fault, Pick<ReturnType<typeof play>, "lines" | "flowers" | "isRefused"> {
  readonly turn: Turn;
  readonly command: string;
  readonly earlier: Garden;
  readonly dollars: number;
  /** The handout gives no reply or price for a second dose. It says only how fast the crop then grows. */
  readonly isSecondDose: boolean;
  readonly history: History;
}

/** Each part of a turn is judged by a method that says whether the game can be followed any further. */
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
    if (prompt) this.#found.shown.add("welcome");
    this.#found.judgePrompt(game, undefined, { test: "time", time: 0, hint: HINTS.time });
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
      if (left?.every((line) => !isReply(line)) && prompt?.dollars === before.dollars && isOnTime) continue;
      const expected = [UNKNOWN, promptText(before.time + 1, before.dollars)];
      return this.#found.blame("unknown", { game, turn, expected, hint: HINTS.unknown });
    }
  }

  /** Blames `test`, unless one of the others is already known to upset a game. */
  #upset(fault: Fault, test: string, others: readonly string[] = []): false {
    if (others.some((other) => this.#upsetting.has(other))) return false;
    this.#upsetting.add(test);
    this.#found.blame(test, fault);
    return false;
  }

  #upsetCrop(step: Step): false {
    const { suspects, isMiscounted } = step.history;
    // If no flower ever comes, perhaps nothing was planted.
    if (ripening(step.game) === Infinity && (isMiscounted || this.#upsetting.has("plant"))) return false;
    // Another command can have spoilt the harvest only if there is one without it.
    const others = this.#found.shown.has("harvest") ? (["fertilize", "plant"] as const) : [];
    const test = others.find((each) => suspects.has(each)) ?? "harvest";
    return this.#upset({ ...step, hint: HINTS[test] }, test, ["harvest", ...suspects]);
  }

  #prompt(step: Step): boolean {
    const { game, turn, command, earlier, flowers } = step;
    if (!turn.prompt) {
      if (this.stalling.has(command)) return false;
      if (earlier.plot && (turn.line === "wait" || flowers.length > 0)) return this.#upsetCrop(step);
      this.stalling.add(command);
      this.#found.blame(command, step);
      return false;
    }
    if (!this.#found.judgePrompt(game, turn, { test: "time", time: turn.before.time + 1, hint: HINTS.time })) {
      step.history.suspects.add("time");
      this.#upsetting.add("time");
      this.stalling.add(command);
    }
    return true;
  }

  #reply(step: Step): boolean {
    const { turn, command, lines } = step;
    if (step.isSecondDose) return true;
    if (command === "unknown" || (command !== "fertilize" && !step.isRefused)) this.#found.shown.add(command);
    const left = extras(replyOf(turn), lines);
    const isWorded = left?.every((line) => !isReply(line) && !lines.includes(line)) === true;
    const isPaid = turn.prompt?.dollars === step.dollars;
    if (isWorded) this.#noteStrays(left, flowersIn(turn).length > 0 ? ["harvest", command] : [command], step);
    const isDisplaced = flowersIn(turn).length === turn.lines.length && turn.lines.length > 0 && !isWorded;
    if (isDisplaced && !this.#found.faults.has(command)) return this.#upset({ ...step, hint: AFTER_REPLY }, "harvest");
    if (command === "plant" && !isWorded) return this.#wrongPlanting(step);
    if (command === "unknown" && !isWorded) this.stalling.add(command);
    // It took the line for a command, and may have carried that out.
    if (command === "unknown" && !isWorded && (!isPaid || turn.lines.some(isReply))) return this.#upset(step, command);
    if (command === "fertilize" && this.#mayHaveNoCrop(step)) return false;
    // With both its words and its money wrong, it has probably not done what was asked.
    if (!isWorded && !isPaid && (command === "buy" || command === "fertilize")) return this.#upset(step, command);
    if (!isWorded || !isPaid) this.#found.blame(command, step);
    return true;
  }

  /** A program may refuse, in its own words, to fertilize a crop that another slip has lost or changed. */
  #mayHaveNoCrop({ turn, history }: Step): boolean {
    const isInDoubt = history.isMiscounted || this.#upsetting.has("plant") || this.#upsetting.has("harvest");
    return isInDoubt && turn.prompt?.dollars === turn.before.dollars && !turn.lines.some(isReply);
  }

  #wrongPlanting(step: Step): boolean {
    const { game, turn, earlier, history } = step;
    const reply = replyOf(turn);
    const planted = reply.filter(isSeed).length;
    const seeds = earlier.plot ? 0 : earlier.seeds;
    if (!earlier.plot && reply.some(isRefusal))
      return earlier.grown > 0 ? this.#upsetCrop(step) : this.#upset(step, "plant", ["harvest"]);
    const isPastWording = earlier.plot
      ? planted > 0 || reply.length === 0
      : planted > 0 && (earlier.grown > 0 || seeds === 0);
    if (isPastWording && (planted !== seeds || earlier.plot)) return this.#upset(step, "plant", ["buy", "harvest"]);
    if (planted === seeds) {
      this.#found.blame("plant", step);
      return true;
    }
    // Where the harvest agrees with the planting, it is the buying that gave the wrong number of seeds.
    const harvest = game.turns
      .slice(game.turns.indexOf(turn))
      .map(flowersIn)
      .find((flowers) => flowers.length > 0);
    if (planted === harvest?.length || (history.purchases > 1 && !this.#found.faults.has("plant")))
      this.#upset({ ...step, hint: HINTS.buy }, "buy", ["plant"]);
    else if (!this.#upsetting.has("buy")) this.#found.blame("plant", step);
    history.isMiscounted = true;
    history.suspects.add("buy");
    return true;
  }

  #harvest(step: Step): boolean {
    const { turn, lines, flowers, history } = step;
    const got = flowersIn(turn);
    if (got.length === 0 || flowers.length === 0) return got.length === flowers.length || this.#upsetCrop(step);
    const isCounted = got.length === flowers.length || history.isMiscounted;
    if (!isCounted && history.suspects.has("plant") && !this.#found.faults.has("harvest"))
      return this.#upset(step, "plant");
    if (!isCounted || got.some((line) => line !== flowers[0]))
      this.#found.blame("harvest", { ...step, hint: HINTS.harvest });
    else if (turn.lines.findIndex(isFlower) < turn.lines.lastIndexOf(lines.at(-1) ?? ""))
      this.#found.blame("harvest", { ...step, hint: AFTER_REPLY });
    return isCounted;
  }

  /** It takes the program's word for its money, and stops where the seeds or the crop can no longer be known. */
  follow(game: Game): void {
    const history: History = { suspects: new Set(), purchases: 0, isMiscounted: false };
    let garden = newGarden();
    for (const [time, turn] of game.turns.entries()) {
      const command = commandOf(turn.line);
      if (command === "quit") return this.#quit(game, turn);
      const earlier = { ...garden, zuckerdollars: turn.before.dollars };
      if (isLeftOpen(earlier, turn.line, time)) return;
      const { state, ...due } = play(earlier, turn.line, time);
      garden = state;
      if (command === "buy") history.purchases++;
      if (command === "fertilize" || (command === "plant" && due.isRefused)) history.suspects.add(command);

      const isSecondDose = command === "fertilize" && earlier.plot?.fertilized === true;
      const dollars = state.zuckerdollars;
      const reply = isSecondDose ? ["(any reply)"] : due.lines;
      const expected = [...reply, ...due.flowers, promptText(turn.before.time + 1, dollars)];
      const step = { ...due, game, turn, command, earlier, dollars, isSecondDose, history, expected };
      if (!(this.#prompt(step) && this.#reply(step) && this.#harvest(step))) return;
    }
  }
}
