import { buyTool, mow, newLawns, sellTool, shopLines, upgrade, type Lawns } from "../../../../shared/games/lawns.ts";
import type { Move } from "../../../../shared/games/move.ts";
import { namesTool, parseToolOrder, TOOLS } from "../../../../shared/games/tools.ts";
import { CEILINGS } from "../../../../shared/limits.ts";
import { shortDollars } from "../../../../shared/money.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { counted } from "../../../../shared/text.ts";
import type { Command, Module, Purse, Turn, Ware } from "../../core/module.ts";
import { withPurse } from "../../core/purse.ts";
import { report } from "../../commons/news/news.ts";
import { setsRecord } from "../../commons/news/town-records.ts";
import { finishRun } from "../../commons/scores/history.ts";
import { hasMowedToday, LAWNS } from "./records.ts";

export const LAWN_CASH: Purse = {
  label: "Lawn cash",
  places: ["lawns"],
  amount: (reader, id) => shortDollars(LAWNS.of(reader, id).cashCents),
};

/** Plays one Landscaper move, and scores the game if that wins it. */
function playLawns(turn: Turn, move: (lawns: Lawns) => Move<Lawns>): void {
  const { me } = turn;
  const before = LAWNS.of(turn, me);
  withPurse(turn, LAWN_CASH, () => {
    const { state, lines } = move(before);
    turn.reply(...lines);
    const cashCents = Math.min(state.cashCents, CEILINGS.money);
    if (cashCents < state.cashCents)
      turn.reply(`Lawn cash stops at ${shortDollars(cashCents)}, and yours has got there.`);
    // A won game has no run in progress, so the run is scored just before the win is set.
    LAWNS.update(turn, me, { ...state, cashCents, won: false });
    if (!state.won) return;
    finishRun(turn, me, "lawns", "won");
    LAWNS.update(turn, me, { won: true });
    const days = state.daysWorked;
    report(turn, me, ` won Landscaper in ${counted(days, "day")}`, setsRecord(turn, me, "lawns", -days));
  });
  const after = LAWNS.of(turn, me);
  for (const tool of TOOLS) {
    const count = after.tools[tool] - before.tools[tool];
    if (count !== 0) turn.deed({ name: count > 0 ? "buy" : "sell", player: me, thing: tool, count: Math.abs(count) });
  }
  if (after.won) turn.deed({ name: "win lawns", player: me, count: after.daysWorked });
}

export const LAWN_COMMANDS: Command[] = [
  {
    name: "mow",
    ignores: ["the", "lawn", "lawns", "grass"],
    help: "Cut lawns for pay, once a day",
    move: true,
    run(turn) {
      if (hasMowedToday(turn, turn.me) && !LAWNS.of(turn, turn.me).won) {
        throw new Refusal("already_mowed", "You have mowed today. Wait for morning, or type: sleep");
      }
      playLawns(turn, (lawns) => mow(lawns, turn.rules));
      LAWNS.update(turn, turn.me, { mowedOn: turn.clock.dawns });
      turn.deed({ name: "mow", player: turn.me });
    },
  },
  {
    name: "shop",
    help: "See the tools, their prices and their pay",
    run: (turn) => turn.reply(...shopLines(LAWNS.of(turn, turn.me), turn.rules)),
  },
  {
    name: "upgrade",
    help: "Buy the next tool up",
    move: true,
    run: (turn) => playLawns(turn, (lawns) => upgrade(lawns, turn.rules)),
  },
  {
    name: "reset",
    help: "Start Landscaper again. Your garden and farm are not touched",
    move: true,
    destroys: () => true,
    run(turn) {
      const { me } = turn;
      const warning = "This gives up your tools and lawn cash. Your garden and farm are not touched.";
      // A round that starts before the yes replaces this game, so the yes must not reset the new one.
      if (!turn.confirm([warning], [turn.meta.roundsStarted, turn.player(me).round])) return;
      if (LAWNS.of(turn, me).daysWorked > 0) finishRun(turn, me, "lawns", "given up");
      LAWNS.update(turn, me, newLawns());
      turn.reply("You start again, with nothing but your teeth.");
    },
  },
];

function tools(verb: string, deal: typeof buyTool): Ware {
  return {
    noun: "scissors",
    usage: ["TOOL", "N TOOL"],
    matches: ({ words }) => namesTool(words),
    run(turn, { words }) {
      const sellsAll = verb === "sell" && words[0] === "all";
      const { tool, count } = parseToolOrder(verb, sellsAll ? words.slice(1) : words);
      playLawns(turn, (lawns) => deal(lawns, tool, sellsAll ? Math.max(1, lawns.tools[tool]) : count, turn.rules));
    },
  };
}

export const TOOL_SHOP: NonNullable<Module["shop"]> = {
  buy: [
    tools("buy", buyTool),
    {
      matches: ({ noun }) => noun.includes("mower"),
      run() {
        throw new Refusal("bad_usage", "Which mower? Type: buy push mower, or: buy battery mower");
      },
    },
  ],
  sell: [tools("sell", sellTool)],
};
