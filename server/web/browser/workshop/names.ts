/** Completion of what `town` holds. */
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import type { ShownGames } from "../../../../shared/protocol.ts";

/** Each figure of the rules with its meaning. The build fills it in, which keeps their schema out of the page. */
declare const RULE_MEANINGS: Readonly<Record<string, string>>;

type Meanings<Game extends keyof ShownGames> = Record<keyof NonNullable<ShownGames[Game]>, string> &
  Record<string, string>;

/** By what stands before the dot. A move is written with its brackets. */
const NAMES = new Map(
  Object.entries<Readonly<Record<string, string>>>({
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
    rules: RULE_MEANINGS,
  }),
);

export const snakeCase = (name: string) => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

export function townNames(spelled: (name: string) => string) {
  return (context: CompletionContext): CompletionResult | null => {
    const typed = context.matchBefore(/\w+\.\w*/);
    const [owner = ""] = typed?.text.split(".") ?? [];
    const names = NAMES.get(owner);
    if (!typed || !names || /Comment|^String/.test(syntaxTree(context.state).resolveInner(context.pos, -1).name)) {
      return null;
    }
    const options = Object.entries(names).map(([name, meaning]): Completion => {
      const [word = "", takes] = spelled(name).split(/[()]/);
      const apply = takes === "" ? `${word}()` : word;
      return { label: word, displayLabel: spelled(name), apply, detail: meaning };
    });
    return { from: typed.from + owner.length + 1, options, validFor: /^\w*$/ };
  };
}
