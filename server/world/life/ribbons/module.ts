/** Ribbons: what town life pays in. They are earned by deeds, are worth nothing, and are kept for good. */
import { columns } from "../../../../shared/columns.ts";
import { isGameClosed } from "../../core/closed.ts";
import { findPlayer, otherPlayer } from "../../core/line/arguments.ts";
import type { Command, Deed, Module, Turn } from "../../core/module.ts";
import { LAWNS } from "../../games/lawns/records.ts";
import { countTowards, forgetPlayer, ribbonsOnArrival } from "./award.ts";
import { EARNED, ribbonsLine, ribbonsOf } from "./earned.ts";
import { isStandardRun, noteDayPlayed } from "./standard-runs.ts";
import { GROUPS, RIBBONS, type Ribbon } from "./list.ts";

function ownRibbons(turn: Turn): string[] {
  const { me } = turn;
  const { ribbons, progress } = EARNED.of(turn, me);
  const isShown = ({ game }: Ribbon) => game === undefined || !isGameClosed(turn, game);
  const isEarned = ({ id }: Ribbon) => ribbons.includes(id);
  const isBarred = (ribbon: Ribbon) =>
    ribbon.needsStandardRun && !isEarned(ribbon) && !isStandardRun(turn, me, ribbon.game);
  function row(ribbon: Ribbon): string[] {
    const done = progress[ribbon.id]?.length;
    const soFar = done ? ` (${done} so far)` : isBarred(ribbon) ? " *" : "";
    return [`[${isEarned(ribbon) ? "x" : " "}] ${ribbon.name}`, `${ribbon.how}${soFar}`];
  }
  return [
    `You have ${ribbonsOf(turn, me).length} of the ${RIBBONS.length} ribbons.`,
    ...Object.entries(GROUPS).flatMap(([title, group]) => [`${title}:`, ...columns(group.filter(isShown).map(row))]),
    ...(RIBBONS.filter(isShown).some(isBarred)
      ? ["* Not in this run: its rules are kinder than the standard ones."]
      : []),
  ];
}

const RIBBONS_COMMAND: Command = {
  name: "ribbons",
  aliases: ["ribbon", "achievements", "badges"],
  usage: ["ribbons", "ribbons NAME"],
  help: "See the ribbons that you have, and how to earn the rest",
  details: ["They hang in your home, last through rounds, and count for nothing in the standings."],
  run(turn, { text }) {
    if (text === "" || findPlayer(turn, text) === turn.me) return turn.reply(...ownRibbons(turn));
    const id = otherPlayer(turn, text, "ribbons NAME");
    turn.reply(ribbonsLine(turn, id, Infinity, `${turn.name(id)}'s ribbons`));
  },
};

function listenerFor(name: string): (turn: Turn, deed: Deed) => void {
  const ribbons = RIBBONS.filter(({ deed }) => deed === name);
  return (turn, deed) => ribbons.forEach((ribbon) => countTowards(turn, ribbon, deed));
}

const countFarmNight = listenerFor("farm night");

export const ribbons: Module = {
  name: "ribbons",
  topic: "neighbours",
  records: { player: EARNED },
  commands: [RIBBONS_COMMAND],
  on: { arrive: (turn, { missed }) => void missed.push(...ribbonsOnArrival(turn)), erase: forgetPlayer },
  onDeed: {
    ...Object.fromEntries(RIBBONS.map(({ deed }) => [deed, listenerFor(deed)])),
    ask: listenerFor("talk to"),
    mow: (turn, { player }) => noteDayPlayed(turn, player, "lawns", LAWNS.of(turn, player).daysWorked),
    "farm night"(turn, deed) {
      noteDayPlayed(turn, deed.player, "farm", deed.count ?? 1);
      countFarmNight(turn, deed);
    },
  },
};
