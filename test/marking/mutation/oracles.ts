/**
 * Whether a program keeps to its handout. These are written from the handouts alone, share no rule or case with the
 * marker, try far more, and blame nothing.
 */
import { callFunctions } from "../../../marking/farm/calls.ts";
import { diceFor, range } from "../../../marking/chance.ts";
import { withProgram } from "../../../sandbox/index.ts";
import { END_INPUT, STOP } from "../../../sandbox/types.ts";

export const IS_WHOLE = process.env.MUTANTS === "all";
export const LIMITS = { workSeconds: 0.1 };

function zuckervilleGame(dice) {
  const typed = [];
  const printed = [
    "Welcome to Zuckerville, where the only way to win is not to play!",
    "We gave you $5 zuckerdollars to get you started! Now go plant!",
  ];
  let [money, seeds, crop, growth, speed] = [5, 0, 0, 0, 1];
  const say = (line, count = 1) => printed.push(...Array(count).fill(line));
  for (let time = 0; time < 120; time++) {
    say(`[${time} $${money}] Command:`);
    const [kind, amount] = [dice(0, 9), dice(1, 9)];
    if (kind < 2) {
      typed.push(`buy ${amount}`);
      say(amount > money ? "Sorry, you don't have enough zuckerdollars." : `You bought ${amount} seeds.`);
      if (amount <= money) [money, seeds] = [money - amount, seeds + amount];
    } else if (kind < 4) {
      typed.push("plant");
      if (crop) say("Sorry, there are already seeds planted there. You must wait till after harvest.");
      else [crop, seeds, growth, speed] = [seeds, 0, 0, 1, say("Planted a seed.", seeds)];
    } else if (kind < 6 && crop && (speed === 2 || money < 4 || growth % 2 === 1)) {
      typed.push("fertilize");
      // A second dose may be answered in any way. The game ends when its crop is ripe, with only that compared.
      if (speed === 2 && dice(0, 5) === 0) {
        const steps = Math.ceil((10 - growth) / 2);
        return { typed: [...typed, ...Array(steps - 1).fill("x"), "quit"], lastFlowers: crop };
      }
      if (speed === 2) typed.splice(-1, 1, "x");
      say(
        speed === 2
          ? "What did you say?"
          : money < 4
            ? "Sorry, it costs $4 to buy fertilizer."
            : "You fertilized your plot!",
      );
      if (speed === 1 && money >= 4) [money, speed] = [money - 4, 2];
    } else if (kind < 7) {
      typed.push(`deposit $${amount}`);
      say(`You now have $${(money += amount)}`);
    } else {
      typed.push(["", "x", "transplant", "quits", "two words"][amount % 5]);
      say("What did you say?");
    }
    if (crop && (growth += speed) >= 10) [crop] = [0, say("You harvested a beautiful flower.", crop)];
  }
  return { typed: [...typed, "quit"], printed: [...printed, `[120 $${money}] Command:`, "Goodbye!"] };
}

function keepsToZuckerville({ typed, printed, lastFlowers }, { stdout, ending }) {
  const lines = stdout
    .replaceAll("’", "'")
    .replaceAll("Command:", "Command:\n")
    .replaceAll(/bought 1 seed\./g, "bought 1 seeds.")
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line && !typed.includes(line));
  if (ending !== "done") return false;
  if (printed) return printed.every((line, i) => line === lines[i]);
  const last = lines.findLastIndex((line) => line.endsWith("Command:"));
  return lines.slice(last - lastFlowers, last).every((line) => line.includes("flower"));
}

function landscaperGame(dice) {
  const [typed, printed, edges, patience] = [[], [], [], dice(1, 14)];
  let [days, cash, tool] = [0, 0, 0];
  for (const length = dice(1, 300); typed.length < length;) {
    printed.push(`[${days} $${cash}] Command:`);
    const price = [5, 25, 250, 500, Infinity][tool];
    const upgrades = dice(0, patience) === 0;
    typed.push(upgrades ? "upgrade" : "mow");
    if (upgrades && Math.abs(cash - price) < 2) edges.push(`upgrade ${cash}`);
    if (!upgrades) [days, cash] = [days + 1, cash + [1, 5, 50, 100, 250][tool]];
    else if (cash >= price) [cash, tool] = [cash - price, tool + 1];
    if (tool === 4 && Math.abs(cash - 1000) < 2) edges.push(`${typed.at(-1)} to ${cash}`);
    if (tool === 4 && cash >= 1000) return { typed, edges, printed: [...printed, "won"] };
  }
  return { typed: [...typed, "quit"], edges, printed: [...printed, `[${days} $${cash}] Command:`] };
}

/** The first few games, and each later one that comes within a dollar of a price or of the win in a new way. */
function withEdges(count, games) {
  const seen = new Set();
  return games.filter(({ edges }, i) => seen.size < edges.reduce((all, edge) => all.add(edge), seen).size || i < count);
}

function keepsToLandscaper({ printed }, { stdout, ending, error }) {
  const seen = stdout.slice(stdout.indexOf("[")).match(/\[.*?Command:|\bwon\b(?!')/gi) ?? [];
  const isSame = printed.every((line, i) => line.toLowerCase() === seen[i]?.toLowerCase());
  const hasEnded = ending === "done" || (ending === "crash" && !error);
  return isSame && (printed.at(-1) === "won" || (seen.length === printed.length && hasEnded));
}

const gamesOf = (count, make) => range(1, count).map((seed) => make(diceFor("oracle", String(seed))));
const GAMES = {
  zuckerville: [gamesOf(IS_WHOLE ? 30 : 6, zuckervilleGame), keepsToZuckerville],
  landscaper: [withEdges(IS_WHOLE ? 60 : 5, gamesOf(4000, landscaperGame)), keepsToLandscaper],
};

export function keepsToGame(assignment, name, text) {
  const [games, keepsTo] = GAMES[assignment];
  const program = { command: [name.endsWith(".py") ? "python3" : "node", name], files: new Map([[name, text]]) };
  return withProgram(program, "wasm", async (runner) => {
    for (const game of games) {
      const left = [...game.typed.map((line) => `${line}\n`), game.printed?.at(-1) === "won" ? STOP : "\n"];
      const ran = await runner.run({ input: () => left.shift() ?? END_INPUT, limits: LIMITS });
      if (!keepsTo(game, ran)) return false;
    }
    return true;
  });
}

const DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const pairs = (firsts, seconds) => firsts.flatMap((first) => seconds.map((second) => [first, second]));
const fed = (grubs, flock) => range(1, flock).filter((hen) => hen * 8 <= grubs).length;
const FARM = {
  next_day: [DAYS.map((day) => [day]), (day) => [...DAYS, "Monday"][DAYS.indexOf(day) + 1]],
  max_grubs: [
    [...range(0, 400), ...range(3900, 4200), 99999].map((cents) => [cents / 100]),
    (dollars) => Math.min(800, Math.trunc(Math.round(dollars * 100) / 5)),
  ],
  max_dozens: [
    pairs(range(0, 140), DAYS),
    (eggs, day) => Math.min(Math.trunc(eggs / 12), [6, 6, 9, 9, 6, 0, 0][DAYS.indexOf(day)]),
  ],
  measure_feed: [pairs(range(0, 130), range(0, 15)), (grubs, flock) => 8 * fed(grubs, flock)],
  slaughter_chickens: [pairs(range(0, 130), range(0, 15)), (grubs, flock) => flock - fed(grubs, flock)],
  lay_eggs: [
    range(0, 250).map((flock) => [flock]),
    (n) => (n === 1 ? 11 : range(0, n - 1).reduce((sum, i) => sum + Math.trunc((11 * i * i) / (n - 1) ** 2), 0)),
  ],
  hatch: [range(0, 2000).map((eggs) => [eggs]), (eggs) => Math.trunc((eggs + 2) / 5)],
};

/** Only the function that was changed is tried. */
export async function keepsToFarm(name, text, rule, handout) {
  const language = name.split(".").at(-1);
  const [cases, right] = FARM[rule];
  const files = new Map([...handout, [`helpers.${language}`, text]]);
  const { answers } = (
    await callFunctions({ language, files, limits: { workSeconds: 1 } }, new Map([[rule, cases]]))
  ).get(rule);
  return cases.every((given, i) => answers?.[i]?.value === right(...given));
}
