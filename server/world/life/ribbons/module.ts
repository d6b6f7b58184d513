/** Ribbons: what town life pays in. They are earned by deeds, are worth nothing, and are kept for good. */
import { columns } from "../../../../shared/columns.ts";
import { openParts } from "../../core/closed.ts";
import { findPlayer, otherPlayer } from "../../core/line/arguments.ts";
import type { Command, Module, Turn, Setup, Listeners } from "../../core/module.ts";
import { inOrder } from "../../core/slot.ts";
import { RACE_PARTS } from "../../commons/rounds/race.ts";
import { RIBBONS, type Ribbon } from "../../commons/slots/ribbons.ts";
import { countTowards, forgetPlayer, ribbonsOnArrival } from "./award.ts";
import { EARNED, ribbonsLine, ribbonsOf } from "./earned.ts";
import { TOWN_RIBBONS } from "./list.ts";
import { forgetClearedRuns, noteDayPlayed, isBarredByRules } from "./standard-runs.ts";

const SKILL = "Skill";

const groupOf = ({ group }: Ribbon) => group ?? SKILL;

function ownRibbons(turn: Turn): string[] {
  const { me } = turn;
  const { ribbons, progress } = EARNED.of(turn, me);
  const shown = inOrder(openParts(turn, RIBBONS));
  const isEarned = ({ id }: Ribbon) => ribbons.includes(id);
  const isBarred = (ribbon: Ribbon) => !isEarned(ribbon) && isBarredByRules(turn, me, ribbon);
  function row(ribbon: Ribbon): string[] {
    const done = progress[ribbon.id]?.length;
    const soFar = done ? ` (${done} so far)` : isBarred(ribbon) ? " *" : "";
    return [`[${isEarned(ribbon) ? "x" : " "}] ${ribbon.name}`, `${ribbon.how}${soFar}`];
  }
  const groups = [...new Set([SKILL, ...shown.map(groupOf)])];
  const rowsIn = (group: string) => shown.filter((ribbon) => groupOf(ribbon) === group).map(row);
  return [
    `You have ${ribbonsOf(turn, me).length} of the ${turn.blueprint.all(RIBBONS).length} ribbons.`,
    ...groups.flatMap((group) => [`${group}:`, ...columns(rowsIn(group))]),
    ...(shown.some(isBarred) ? ["* Not in this run: its rules are kinder than the standard ones."] : []),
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

function listeners(setup: Setup): Listeners {
  const all = setup.all(RIBBONS);
  const standards = [...new Set(all.flatMap(({ standard }) => standard ?? []))];
  function listenerFor(name: string): Listeners[string] {
    const played = standards.filter(({ deed }) => deed === name);
    // Asking a townsperson something counts as talking to them.
    const earned = all.filter(({ deed }) => deed === name || (deed === "talk to" && name === "ask"));
    return (turn, deed) => {
      for (const standard of played) noteDayPlayed(turn, standard, deed);
      for (const ribbon of earned) countTowards(turn, ribbon, deed);
    };
  }
  return Object.fromEntries(
    ["ask", ...[...all, ...standards].map(({ deed }) => deed)].map((name) => [name, listenerFor(name)]),
  );
}

export const ribbons: Module = {
  name: "ribbons",
  topic: "neighbours",
  records: { player: EARNED },
  commands: [RIBBONS_COMMAND],
  on: { arrive: (turn, { missed }) => void missed.push(...ribbonsOnArrival(turn)), erase: forgetPlayer },
  onDeed: listeners,
  adds: [TOWN_RIBBONS, RACE_PARTS.add({ leave: forgetClearedRuns })],
};
