/** Landscaper: mow once a day, and work up from teeth to a team of students. */
import { lawnsStatus, nextTool } from "../../../../shared/games/lawns.ts";
import { priceCents, TOOLS } from "../../../../shared/games/tools.ts";
import { shortDollars } from "../../../../shared/money.ts";
import type { State, Suggestion } from "../../../../shared/protocol.ts";
import { counted } from "../../../../shared/text.ts";
import { isRacingIn } from "../../core/closed.ts";
import type { Module, WorldReader } from "../../core/module.ts";
import type { Score } from "../../core/score.ts";
import { finishedRuns } from "../../commons/scores/history.ts";
import { DEBRIEFS, type Debrief } from "../../commons/slots/debrief.ts";
import { LAWN_BELONGINGS } from "./belongings.ts";
import { LAWN_CASH, LAWN_COMMANDS, TOOL_SHOP } from "./commands.ts";
import { LAWN_RIBBONS, LAWN_ERRANDS } from "./goals.ts";
import { LAWN_HANDWORK } from "./handwork.ts";
import { COUNTER_JOBS } from "./jobs/counters.ts";
import { RACE_JOBS } from "./jobs/races.ts";
import { LAWN_GLANCE, SEEN_MOWING } from "./onlookers.ts";
import { hasMowedToday, LAWNS } from "./records.ts";
import { TOOL_DEALER } from "./tool-dealer.ts";
import { LAWN_WORDS } from "./words.ts";

const score: Score<WorldReader, { daysWorked: number; cashCents: number }> = {
  title: "Lawns won",
  help: "Lawns rank by fewest days worked to win.",
  words: ["lawn", "landscaper"],
  order: { daysWorked: "fewest" },
  playsOn: true,
  live(reader, id) {
    const { daysWorked, cashCents, won } = LAWNS.of(reader, id);
    const racing = isRacingIn(reader, id, "lawns");
    if (won || (!racing && daysWorked === 0)) return undefined;
    // Lawns keep their state after a round, and count as a new run only once mowed again.
    const last = finishedRuns(reader, id, "lawns").at(-1);
    const carriedOver = last?.round && last.figures.daysWorked === daysWorked && last.figures.cashCents === cashCents;
    return racing || !carriedOver ? { figures: { daysWorked, cashCents } } : undefined;
  },
  holdsNight: (reader, id) => reader.meta.round?.game === "lawns" && !LAWNS.of(reader, id).won,
  ranks: ({ outcome }) => outcome === "won",
  line: ({ daysWorked, cashCents }) => ({ score: counted(daysWorked, "day"), detail: shortDollars(cashCents) }),
  columns: { names: ["days", "balance"], cells: ({ daysWorked, cashCents }) => [daysWorked, cashCents / 100] },
};

const debrief: Debrief = {
  heading: "Cash at the end of each day:",
  tally(reader, id) {
    const { cashCents, won } = LAWNS.of(reader, id);
    return { amount: cashCents, won };
  },
  finish: ({ daysWorked = 0, cashCents = 0 }) => ({ days: daysWorked, balanceCents: cashCents }),
  par: ({ days, rules, seed }) => ({ game: "lawns", days, rules, seed }),
  share({ days, balanceCents, won }, par, terms) {
    if (!par.won) return undefined;
    return won ? par.days / days : (Math.min(1, balanceCents / terms.rules.winCents) * par.days) / (terms.days + 1);
  },
};

function status(reader: WorldReader, id: number): string {
  return lawnsStatus(LAWNS.of(reader, id), reader.rules);
}

function moves(reader: WorldReader, id: number): Suggestion[] {
  const own = LAWNS.of(reader, id);
  if (own.won) return [{ label: "Landscaper again", line: "reset" }];
  const next = nextTool(own);
  return [
    ...(next && own.cashCents >= priceCents(next, reader.rules) ? [{ label: `Buy ${next}`, line: "upgrade" }] : []),
    ...(hasMowedToday(reader, id) ? [] : [{ label: "Mow", line: "mow" }]),
    ...(own.daysWorked > 0 && reader.player(id).room === "lawns" ? [{ label: "Start again", line: "reset" }] : []),
  ];
}

export const lawns: Module = {
  name: "lawns",
  topic: "mowing",
  title: "The lawns",
  howTo: { label: "Lawns", text: "mow once a day, and upgrade when you can" },
  records: { player: LAWNS },
  commands: LAWN_COMMANDS,
  shop: TOOL_SHOP,
  choices: { TOOL: TOOLS },
  ...LAWN_WORDS,
  purse: LAWN_CASH,
  status,
  state(reader, id): State["lawns"] {
    const { cashCents, daysWorked, won } = LAWNS.of(reader, id);
    return { cashCents, daysWorked, won };
  },
  moves,
  score,
  look(turn, place) {
    if (place.id !== "lawns") return undefined;
    const grass = hasMowedToday(turn, turn.me) ? ".,." : "\\|/";
    return { picture: [`  ${grass.repeat(11)}`], lines: [status(turn, turn.me)] };
  },
  onDeed: SEEN_MOWING,
  adds: [
    RACE_JOBS,
    COUNTER_JOBS,
    LAWN_GLANCE,
    LAWN_ERRANDS,
    LAWN_RIBBONS,
    LAWN_HANDWORK,
    TOOL_DEALER,
    LAWN_BELONGINGS,
    DEBRIEFS.add(debrief),
  ],
};
