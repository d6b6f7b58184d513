/** Marks Landscaper against the ladder's own rules. Only its prompts and the word "won" are read. */
import * as game from "../../shared/games/lawns.ts";
import { payCents, TOOLS } from "../../shared/games/tools.ts";
import { Refusal } from "../../shared/refusal.ts";
import { makeRules } from "../../shared/rules.ts";
import { diceFor, range } from "../chance.ts";
import { comparePrompt, times, type Difference, type Referee, type Rulebook, type Trial } from "./referee.ts";

const LADDER = makeRules({ lawnRules: "ladder" });
const WON = /\bwon\b(?!'t)/i;
const SEEDED_GAMES = 6;

/** A day's pay in dollars on each rung, from the teeth up. */
const PAY = [LADDER.teethPayCents, ...TOOLS.map((tool) => payCents(tool, LADDER))].map((cents) => cents / 100);

function play(rung: number, dollars: number, line: string): game.Lawns {
  const start = game.newLawns();
  const tool = TOOLS[rung - 1];
  const lawns = {
    ...start,
    cashCents: dollars * 100,
    reached: rung,
    tools: { ...start.tools, ...(tool && { [tool]: 1 }) },
  };
  try {
    return (line === "mow" ? game.mow : game.upgrade)(lawns, LADDER).state;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return lawns;
  }
}

function compareWin(won: boolean, said: string | undefined): Difference[] {
  if (won === (said !== undefined)) return [];
  const hint = `The player wins as soon as they have both the students and at least $${LADDER.winCents / 100}.`;
  return [
    { test: "win", expected: won ? 'a line with the word "won"' : "no win yet", got: said ?? "(no such line)", hint },
  ];
}

function newReferee(): Referee {
  let rung = 0;
  // After an upgrade that went wrong, only the next day's pay shows which tool the program thinks it has.
  let toolIsKnown = true;
  let justBought = false;
  return {
    opening: (_, prompt) => comparePrompt("prompt", prompt, { time: 0, dollars: 0 }),
    step(line, before, { lines, prompt }) {
      const paidAs = prompt && line === "mow" ? PAY.indexOf(prompt.dollars - before.dollars) : -1;
      if (!toolIsKnown && paidAs >= 0) rung = paidAs;
      const keptOldTool = justBought && paidAs === rung - 1;
      const after = play(rung, before.dollars, line);
      const said = lines.find((each) => WON.test(each));
      const over = after.won || said !== undefined;
      // After a win, a program may start again.
      const next = over ? undefined : prompt;
      const wanted = { dollars: after.cashCents / 100 };
      const cash = keptOldTool
        ? comparePrompt("upgrade", next, wanted, "That is the old tool's pay. An upgrade must change the tool.")
        : comparePrompt(
            line,
            next,
            wanted,
            line === "mow" ? `This tool pays $${PAY[rung]} a day.` : "Check the price. Exactly enough cash is enough.",
          );
      const days = comparePrompt("days", next, { time: before.time + after.daysWorked }, "Only mowing takes a day.");

      justBought = after.reached > rung || (justBought && line !== "mow");
      rung = keptOldTool ? paidAs : after.reached;
      toolIsKnown = line === "mow" || (toolIsKnown && cash.length === 0);
      return { test: over ? "win" : line, over, differences: [...cash, ...days, ...compareWin(after.won, said)] };
    },
  };
}

function* trials(failed: ReadonlyMap<string, unknown>): Generator<Trial> {
  yield { only: "mow", lines: times(3, "mow") };
  yield { only: "days", lines: times(3, "mow") };
  yield { only: "upgrade", lines: ["upgrade", ...times(6, "mow"), "upgrade"] };
  const scissors = [...times(5, "mow"), "upgrade"];
  const battery = [...scissors, ...scissors, ...scissors];
  const students = [...battery, ...scissors];
  // This climbs the ladder whatever the program's prices are. A game counts only its first slip, so it is played twice.
  const eager = times(60, "mow", "upgrade");
  for (const lines of [students, eager, eager]) yield { lines };
  const isSound = !failed.has("mow") && !failed.has("upgrade");
  // Best play ends on exactly the winning sum. With a wrong price or pay, it takes cash to spare to get there.
  const patient = times(4, ...times(30, "mow"), "upgrade");
  yield { only: "win", mustFinish: true, lines: [...(isSound ? students : patient), ...times(4, "mow")] };

  const needs = ["mow", "upgrade"];
  yield { needs, lines: ["mow", ...students, ...times(4, "mow")] };
  yield { needs, lines: [...battery, ...times(15, "mow"), "upgrade"] };
  for (const seed of range(1, SEEDED_GAMES)) {
    const dice = diceFor("landscaper", String(seed));
    yield { needs, lines: range(1, 80).map(() => (dice(0, seed) === 0 ? "upgrade" : "mow")) };
  }
}

export const LANDSCAPER: Rulebook = {
  tests: ["prompt", "days", "mow", "upgrade", "win", "quit"],
  warmUp: ["mow", "mow"],
  newReferee,
  isFair: () => true,
  trials,
};
