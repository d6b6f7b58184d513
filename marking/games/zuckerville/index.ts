/** The games that Zuckerville is marked by. Each brings in one more thing than those before it, so a slip shows alone. */
import { newGarden } from "../../../shared/games/garden.ts";
import { diceFor, range } from "../../chance.ts";
import type { Cases } from "../../marks.ts";
import { times, type Findings, type Rulebook, type Trial } from "../referee.ts";
import type { Game } from "../tester.ts";
import { Judge } from "./judge.ts";
import { commandOf, isLeftOpen, play } from "./model.ts";
import { ripening } from "./reading.ts";

const SEEDED_GAMES = 3;
const BRIEF_SAMPLE =
  "plant,buy 5,plant,plant,fertilize,wait,kdkdk,gossip,chat,help,oh,I,plant,buy 10,deposit $10,buy 10,plant,fertilize,deposit $4,fertilize,wait,w,a,quit";
/** None starts with `buy` or `deposit`, since the handout does not say what a bad amount does. */
const ODD_LINES =
  "eggplant,plantain,ant,mosquito,quite,fertilized,unfertilize,banana,dance,rebuy 2,redeposit $2,a b c,";

function seededGame(seed: string, game: number): string[] {
  const dice = diceFor("zuckerville", seed, String(game));
  const lines: string[] = [];
  let garden = newGarden();
  while (lines.length < 50) {
    const buy = `buy ${Math.max(1, garden.zuckerdollars + dice(-8, 1))}`;
    const choices = [buy, buy, `deposit $${dice(1, 15)}`, "plant", "plant", "fertilize", "fertilize", "wait", "sing"];
    const line = choices[dice(0, choices.length - 1)] ?? "wait";
    if (isLeftOpen(garden, line, lines.length)) continue;
    garden = play(garden, line, lines.length).state;
    lines.push(line);
  }
  return lines;
}

function* trials(
  judge: Judge,
  first: Game,
  found: Findings,
  { seed = "", openOnly }: Cases,
): Generator<Trial, void, Game> {
  function* tried(lines: readonly string[], hidden = false): Generator<Trial, Game, Game> {
    const game = yield { lines, hidden };
    judge.follow(game);
    return game;
  }
  judge.opening(first);
  judge.follow(first);
  yield* tried(["deposit $3", "deposit $120", "deposit $1"]);
  yield* tried(["buy 2", "buy 4", "buy 3", "buy 1"]);
  yield* tried(["plant"]);
  yield* tried(["quit"]);

  // Time must pass by a command that works, and a slip in the money must not keep the rest out of reach.
  const idle = ["wait", "deposit $1", "plant"].find((line) => !judge.stalling.has(commandOf(line))) ?? "wait";
  const wait = (count: number) => times(count, idle);
  const funds = found.faults.has("deposit") ? [] : ["deposit $9"];
  const plainGame = yield { lines: [...funds, "buy 3", "plant", ...wait(22)] };
  const plain = ripening(plainGame);
  if (plain < Infinity) found.shown.add("harvest");
  // With no harvest at all, a plot that never fills is the likelier slip.
  else yield* tried(["buy 2", "plant", "plant"]);
  judge.follow(plainGame);
  const fertilized = ripening(
    yield* tried([...funds, funds.length > 0 ? "buy 2" : "buy 1", ...funds, "plant", "fertilize", ...wait(12)]),
  );
  if (fertilized < plain) found.shown.add("fertilize");

  judge.oddLines(yield { lines: ODD_LINES.split(","), mayStop: () => true });
  const again = ["buy 2", "plant", ...wait(10)];
  for (const lines of [
    ["deposit $20", "buy 26", "buy 12", "buy 2", "plant", ...wait(9)],
    ["buy 1", "plant", ...wait(9), ...again],
    ["buy 2", "plant", "buy 3", ...wait(8), "plant", ...wait(9), "plant"],
    ["plant", ...wait(2), "buy 1", "plant", "plant", "buy 3", "plant", ...wait(5), "plant", "plant"],
    ["buy 2", "plant", "fertilize", ...wait(8)],
    ["buy 1", "plant", "fertilize", "fertilize", ...wait(3), "quit"],
    ["deposit $20", "buy 2", "plant", "fertilize", "fertilize", ...wait(3), ...again],
    ["deposit $20", "buy 2", "plant", ...wait(4), "fertilize", ...wait(2), "buy 2", "plant", "fertilize", ...wait(4)],
    ["deposit $9", "buy 2", "plant", ...wait(8), "fertilize", ...again],
    BRIEF_SAMPLE.split(","),
  ])
    yield* tried(lines);
  for (const game of range(1, openOnly ? 0 : SEEDED_GAMES)) yield* tried(seededGame(seed, game), true);
}

export const ZUCKERVILLE: Rulebook = {
  tests: ["welcome", "prompt", "time", "unknown", "deposit", "buy", "plant", "harvest", "fertilize", "quit"],
  idle: "wait",
  *referee(first, found, cases) {
    const judge = new Judge(found);
    try {
      yield* trials(judge, first, found, cases);
    } finally {
      judge.blameStrays();
    }
  },
};
