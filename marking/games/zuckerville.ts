/** Marks Zuckerville against the garden's own rules. */
import * as game from "../../shared/games/garden.ts";
import { Refusal } from "../../shared/refusal.ts";
import { DEFAULT_RULES as RULES } from "../../shared/rules.ts";
import { diceFor, range } from "../chance.ts";
import { compareLines, comparePrompt, times, type Referee, type Rulebook, type Trial } from "./referee.ts";

const COMMANDS = ["deposit", "buy", "plant", "fertilize"];
const PLAY = ["time", "unknown", ...COMMANDS, "harvest"];
const SEEDED_GAMES = 8;
const ABOUT_FLOWERS = /harvested|flower/i;

const BRIEF_SAMPLE =
  "plant,buy 5,plant,plant,fertilize,wait,kdkdk,gossip,chat,help,oh,I,plant,buy 10,deposit $10,buy 10,plant,fertilize,deposit $4,fertilize,wait,w,a";

/** The garden after a line, the reply to it, and any harvest that follows. */
function play(garden: game.Garden, line: string, time: number) {
  const [verb, amount = ""] = line.split(" ");
  let move = { state: garden, lines: ["What did you say?"] as readonly string[] };
  try {
    if (verb === "buy") move = game.buySeeds(garden, Number(amount));
    if (verb === "deposit") move = game.deposit(garden, Number(amount.slice(1)));
    if (verb === "plant") move = game.plant(garden, time);
    if (verb === "fertilize") move = game.fertilize(garden, time);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    move = { state: garden, lines: error.lines };
  }
  const { state, lines: flowers } = game.harvest(move.state, time + 1);
  return { state, lines: move.lines, flowers };
}

/**
 * The brief does not say what fertilizing an empty plot does, or doing it twice. Nor does it say whether a crop
 * grows faster in the very step that it is fertilized, which matters only when it has an even way to go.
 */
function isFairLine({ plot, zuckerdollars }: game.Garden, line: string, time: number): boolean {
  if (line !== "fertilize") return true;
  if (!plot || plot.fertilized) return false;
  return zuckerdollars < RULES.fertilizerPrice || game.growthAt(plot, time, RULES) % 2 === 1;
}

function isFair(lines: readonly string[]): boolean {
  let garden = game.newGarden();
  return lines.every((line, time) => isFairLine(garden, line, time) && (garden = play(garden, line, time).state));
}

function newReferee(): Referee {
  let garden = game.newGarden();
  let time = 0;
  let fertilizing = false;
  return {
    farewell: "Goodbye!",
    opening: (lines, prompt) => [
      ...compareLines("welcome", game.welcomeLines(RULES), lines),
      ...comparePrompt("welcome", prompt, { dollars: RULES.startZuckerdollars }),
      ...comparePrompt("time", prompt, { time: 0 }, "The time starts at 0."),
    ],
    step(line, before, reply) {
      const earlier = { ...garden, zuckerdollars: before.dollars };
      const { state, lines, flowers } = play(earlier, line, time++);
      garden = state;
      const test = COMMANDS.find((command) => line.startsWith(command)) ?? "unknown";
      fertilizing ||= test === "fertilize";
      const growing = fertilizing ? "fertilize" : "harvest";
      const growingHint = fertilizing
        ? "A crop grows by 2 a step from when it is fertilized, and is ripe at 10 or more. Fertilizer lasts one crop."
        : "A crop planted at time T gives a flower for each of its seeds, just before the prompt for time T + 10.";

      const got = reply.lines.map((each) =>
        each.replace(/^You bought (1|a|one) seed(s|\(s\))?\./, "You bought 1 seed."),
      );
      const gotFlowers = got.filter((each) => ABOUT_FLOWERS.test(each));
      const gotLines = got.filter((each) => !ABOUT_FLOWERS.test(each));
      const stillFull = !earlier.plot && earlier.grown > 0 && gotLines.some((each) => /already/.test(each));
      const differences = [
        ...(stillFull
          ? compareLines("harvest", lines, gotLines, "A harvest empties the plot.")
          : compareLines(test, lines, gotLines)),
        ...compareLines(growing, flowers, gotFlowers, growingHint),
        ...comparePrompt(test, reply.prompt, { dollars: state.zuckerdollars }),
        ...comparePrompt(
          "time",
          reply.prompt,
          { time: before.time + 1 },
          "Every line takes one step, even a refused one.",
        ),
      ];
      if (differences.length === 0) {
        differences.push(...compareLines("harvest", [...lines, ...flowers], got, "The harvest comes after the reply."));
      }
      return { test: flowers.length > 0 ? growing : test, differences };
    },
  };
}

function seededGame(seed: number): string[] {
  const dice = diceFor("zuckerville", String(seed));
  const lines: string[] = [];
  let garden = game.newGarden();
  while (lines.length < 40) {
    const buy = `buy ${Math.max(1, garden.zuckerdollars + dice(-8, 1))}`;
    const choices = [buy, buy, `deposit $${dice(1, 15)}`, "plant", "plant", "fertilize", "fertilize", "wait", "sing"];
    const line = choices[dice(0, choices.length - 1)] ?? "wait";
    if (!isFairLine(garden, line, lines.length)) continue;
    garden = play(garden, line, lines.length).state;
    lines.push(line);
  }
  return lines;
}

function* trials(failed: ReadonlyMap<string, unknown>): Generator<Trial> {
  yield { only: "unknown", lines: ["wait", "sing a song"] };
  yield { only: "deposit", lines: ["deposit $3", "deposit $120"] };
  yield { only: "buy", lines: ["buy 2", "buy 4", "buy 3"] };
  yield { only: "plant", lines: ["plant", "buy 3", "plant", "plant"] };
  // Time must pass by some command that works.
  const wait = (count: number) =>
    times(
      count,
      !failed.has("unknown") && !failed.has("time") ? "wait" : failed.has("deposit") ? "plant" : "deposit $1",
    );
  yield { only: "time", lines: wait(3) };
  yield { only: "harvest", lines: ["buy 3", "plant", ...wait(12)] };
  yield { only: "fertilize", lines: ["buy 2", "plant", "fertilize"] };
  yield { only: "fertilize", lines: ["buy 1", "plant", "fertilize"] };

  const crop = ["buy", "plant", "harvest"];
  yield { needs: ["buy", "deposit"], lines: ["deposit $20", "buy 12"] };
  yield { needs: ["buy", "plant"], blame: "buy", lines: ["buy 9", "buy 2", "buy 2", "plant"] };
  yield { needs: crop, lines: ["buy 2", "plant", ...wait(9), "plant"] };
  yield { needs: crop, lines: ["buy 2", "plant", "buy 3", ...wait(8), "plant", ...wait(11)] };
  yield { needs: crop, blame: "plant", lines: ["buy 2", "plant", "buy 3", "plant", ...wait(7), "plant"] };
  for (const delay of [0, 4]) {
    const lines = [
      "deposit $9",
      "buy 2",
      "plant",
      ...wait(delay),
      "fertilize",
      ...wait(5),
      "buy 2",
      "plant",
      ...wait(10),
    ];
    yield { needs: [...crop, "deposit", "fertilize"], lines };
  }
  yield { needs: PLAY, lines: BRIEF_SAMPLE.split(",") };
  for (const seed of range(1, SEEDED_GAMES)) yield { needs: PLAY, lines: seededGame(seed) };
}

export const ZUCKERVILLE: Rulebook = {
  tests: ["welcome", "prompt", "time", "unknown", "deposit", "buy", "plant", "harvest", "fertilize", "quit"],
  warmUp: ["wait", "wait"],
  newReferee,
  isFair,
  trials,
};
