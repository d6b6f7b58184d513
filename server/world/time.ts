/** How time passes: ticks, harvests, nightfall and dawn. */
import { feedShortfall } from "../../shared/games/farm.ts";
import { harvest } from "../../shared/games/garden.ts";
import { counted } from "../../shared/text.ts";
import { storeNight } from "./farm-days.ts";
import { buyableShortfall, feedsItself, workNight, worksTonight } from "./farms.ts";
import { joinMarket, releaseSharesAtMidday } from "./market.ts";
import { morningLines } from "./morning.ts";
import { mailOf, notify } from "./mail.ts";
import { publishDigest, report, setsRecord } from "./news.ts";
import { endRound } from "./rounds.ts";
import { closeMarket } from "./trade.ts";
import type { Turn } from "./turn.ts";

/** Past this many seeds or flowers, one line sums up the rest. */
export const MOST_REPEATS = 20;
const WARNING_TICKS = 10;
const SHUT = "Your farm was shut for the day, as nobody tended it. Nothing ate, laid or was paid.";

function harvestPlot(turn: Turn, id: number): void {
  const before = turn.player(id).garden;
  const { state: garden, lines } = harvest(before, turn.clock.tick, MOST_REPEATS);
  const flowers = garden.grown - before.grown;
  turn.updatePlayer(id, { garden });
  if (setsRecord(turn, "garden", flowers)) report(turn, id, ` picked ${flowers} flowers at once`, true);
  if (turn.world.presence.has(id)) turn.tell(id, "harvest", lines);
  else turn.put("mail", id, { ...mailOf(turn, id), flowers: mailOf(turn, id).flowers + flowers });
}

function warnOfHunger(turn: Turn): void {
  for (const id of turn.world.presence.ids()) {
    const { farm } = turn.player(id);
    const short = farm ? feedShortfall(farm.books, turn.rules) : 0;
    if (!farm || short === 0) continue;
    const advice = buyableShortfall(turn, farm) > 0 ? "Type: buy grubs" : "You can buy no more today.";
    const backstop = feedsItself(turn, id) ? " (A farm that does no business today buys its own.)" : "";
    turn.tell(id, "warning", [
      `Night is near, and your flock is ${counted(short, "grub")} short. ${advice}${backstop}`,
    ]);
  }
}

/** Everybody whose farm might work tonight. In a round, who comes first rotates, since a scarce market may run out. */
export function farmers(turn: Turn): number[] {
  const { presence, indexes } = turn.world;
  const ids = [...new Set([...indexes.racers, ...indexes.tending, ...presence.ids()])];
  const first = turn.meta.round ? turn.clock.dawns % ids.length : 0;
  return [...ids.slice(first), ...ids.slice(0, first)];
}

function nightfall(turn: Turn): void {
  const { presence, indexes } = turn.world;
  const { tick, day, dawns } = turn.clock;
  const rows: number[][] = [];
  const reports = new Map<number, string[]>();
  for (const id of farmers(turn)) {
    if (worksTonight(turn, id)) reports.set(id, workNight(turn, id, rows));
    else if (turn.player(id).farm) reports.set(id, [SHUT]);
  }
  storeNight(turn, day, rows);
  closeMarket(turn);

  const roundIsOver = day >= (turn.meta.round?.days ?? Infinity);
  turn.put("clock", 0, { tick, day: day + 1, dayTick: 0, dawns: dawns + 1 });
  for (const [id, lines] of reports) {
    // An absent racer's farm works every night. Only the last night's report is worth keeping for them.
    const routine = indexes.racers.has(id) && turn.player(id).farm && !roundIsOver;
    if (presence.has(id) ? roundIsOver : !routine) notify(turn, id, "round", lines);
  }
  if (roundIsOver) endRound(turn);
  else joinMarket(turn, turn.meta.round ? indexes.racers : presence.ids());
  for (const id of presence.ids()) {
    turn.tell(id, "morning", [...((roundIsOver ? undefined : reports.get(id)) ?? []), ...morningLines(turn, id)]);
  }
  publishDigest(turn);
}

function advance(turn: Turn, ticks: number): void {
  const { clock, ticksLeft } = turn;
  turn.put("clock", 0, { ...clock, tick: clock.tick + ticks, dayTick: clock.dayTick + ticks });
  for (let passed = 1; passed <= ticks; passed++) {
    for (const id of turn.world.indexes.ripening.get(clock.tick + passed) ?? []) harvestPlot(turn, id);
  }
  releaseSharesAtMidday(turn);
  if (ticks === ticksLeft) nightfall(turn);
  else if (turn.ticksLeft === WARNING_TICKS) warnOfHunger(turn);
}

/** One beat of the timer. */
export function passTick(turn: Turn): void {
  if (turn.world.isRunning) advance(turn, 1);
}

/** Lets the rest of today's ticks pass at once. */
export function endDay(turn: Turn): void {
  advance(turn, turn.ticksLeft);
}
