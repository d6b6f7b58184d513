/** What a program's `town` holds, for the help, the editor's completion and the errors. */
import type { ShownGames } from "../protocol.ts";
import { listed } from "../text.ts";

type Meanings<Game extends keyof ShownGames> = Record<keyof NonNullable<ShownGames[Game]>, string> &
  Record<string, string>;

/** By what stands before the dot, as JavaScript spells them. A move is written with its brackets. */
export const TOWN_NAMES = {
  town: {
    farm: "Your farm, once it is started",
    lawns: "Your mowing business",
    garden: "Your garden",
    day: "Today's number",
    weekday: 'Such as "Monday"',
    rules: "The figures in force",
    memory: "Kept from day to day",
    "startFarm()": "Starts a farm",
  },
  farm: {
    "buy(grubs)": "Buys feed",
    "sell(dozens)": "Sells eggs",
    day: "The farm's own day",
    balanceCents: "Your money",
    rentCents: "Tonight's rent",
    chickens: "How many you have",
    eggs: "How many you have",
    grubs: "Feed in store",
    maxGrubs: "What you can still buy today",
    maxDozens: "What you can still sell today",
    prices: "Today's and tomorrow's, with weather",
  } satisfies Meanings<"farm">,
  lawns: {
    "mow()": "Does a day's work",
    "upgrade()": "Buys the next tool",
    "buy(tool)": "Buys a tool",
    "sell(tool)": "Sells a tool",
    cashCents: "Your money",
    daysWorked: "So far",
    tools: "How many of each you own",
    won: "Whether you have won",
  } satisfies Meanings<"lawns">,
  garden: {
    "buy(n)": "Buys seeds",
    "plant()": "Plants your seeds",
    "fertilize()": "Makes the crop grow faster",
    zuckerdollars: "Your money",
    seeds: "Not yet planted",
    planted: "Growing now",
    flowers: "Harvested so far",
    crop: "What is in the plot",
  } satisfies Meanings<"garden">,
} as const;

/** What a script's `visit` holds. A call is written with its brackets. */
export const VISIT_NAMES = {
  player: "The visitor's name",
  verb: "The line's first word",
  words: "A list of the rest",
  thing: "This thing's name",
  memory: "Kept for this visitor",
  "say(text)": "Tells the visitor",
  "give(item)": "Hands over an item",
  "take(name)": "Uses up an item, or clears a flag",
  "set(flag)": "Remembers a flag",
  "go(place)": "Moves the visitor",
  "has(name)": "Whether they have an item or a flag",
} as const;

const fields = Object.keys(VISIT_NAMES).filter((name) => !name.includes("("));
const calls = Object.keys(VISIT_NAMES).flatMap((name) => /^\w+(?=\()/.exec(name) ?? []);
export const VISIT_PARTS = `${listed(fields)}, and the calls ${listed(calls)}`;

export const snakeCase = (name: string) => name.replaceAll(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
export const camelCase = (name: string) => name.replaceAll(/_(.)/g, (_, letter: string) => letter.toUpperCase());

/** Whether a program could be a farmhand. */
export const hasDay = (text: string) =>
  /\b(def|function) +day\b|\bday\s*=\s*(\(.*\)\s*=>|function|town\s*=>)/.test(text);
