import { mow, newLawns, shopLines, upgrade, type Lawns } from "../../../shared/games/lawns.ts";
import type { Move } from "../../../shared/games/move.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { counted } from "../../../shared/text.ts";
import { report, setsRecord } from "../news.ts";
import { liveRun, storeRun } from "../runs.ts";
import type { Turn } from "../turn.ts";
import { confirm, type Command } from "./command.ts";
import { withPurse } from "./purse.ts";

/** Plays one Landscaper move, and scores the game if that wins it. */
export function playLawns(turn: Turn, move: (lawns: Lawns) => Move<Lawns>): void {
  const { me } = turn;
  withPurse(turn, "lawns", () => {
    const { state, lines } = move(turn.mine.lawns);
    turn.reply(...lines);
    if (state.won) {
      // A won game has no live run, so the run is read just before the win is set.
      turn.updatePlayer(me, { lawns: { ...state, won: false } });
      storeRun(turn, me, liveRun(turn, me, "lawns"), "won");
      const days = state.daysWorked;
      report(turn, me, ` won Landscaper in ${counted(days, "day")}`, setsRecord(turn, "lawns", days));
    }
    turn.updatePlayer(me, { lawns: state });
  });
}

export const LAWN_COMMANDS: Command[] = [
  {
    name: "mow",
    ignores: ["the", "lawn", "lawns", "grass"],
    help: "Cut lawns for pay, once a day",
    move: true,
    run(turn) {
      const { dawns } = turn.clock;
      if (turn.mine.mowedOn === dawns && !turn.mine.lawns.won) {
        throw new Refusal("already_mowed", "You have mowed today. Wait for morning, or type: sleep");
      }
      playLawns(turn, (lawns) => mow(lawns, turn.rules));
      turn.updatePlayer(turn.me, { mowedOn: dawns });
    },
  },
  {
    name: "shop",
    help: "See the tools, their prices and their pay",
    run: (turn) => turn.reply(...shopLines(turn.mine.lawns, turn.rules)),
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
    run(turn, input) {
      if (!confirm(turn, input, "This gives up your tools and lawn cash. Your garden and farm are not touched."))
        return;
      if (turn.mine.lawns.daysWorked > 0) storeRun(turn, turn.me, liveRun(turn, turn.me, "lawns"), "given up");
      turn.updatePlayer(turn.me, { lawns: newLawns() });
      turn.reply("You start again, with nothing but your teeth.");
    },
  },
];
