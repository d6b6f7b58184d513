/** A player's prompt and JSON state. */
import { weekdayOf } from "../../shared/calendar.ts";
import { growthAt, growthRate } from "../../shared/games/garden.ts";
import { shortDollars } from "../../shared/money.ts";
import type { ClockState, Place, RoundState, State } from "../../shared/protocol.ts";
import type { Rules } from "../../shared/rules.ts";
import { stillAllowed } from "./market.ts";
import type { Game, Meta, Player, Records } from "./records.ts";
import type { Town } from "./town.ts";

/** One moment, held as references to records that never change. It is cheap to take, and can be drawn later. */
export interface View {
  readonly name: string;
  readonly player: Player;
  readonly meta: Meta;
  readonly clock: Records["clock"];
  readonly market: Records["market"] | undefined;
  readonly rules: Rules;
  readonly tickMs: number;
  readonly dayTicks: number;
  readonly ticksLeft: number;
}

export const PURSE_AT: Record<Place, Game> = {
  square: "garden",
  garden: "garden",
  coop: "farm",
  market: "farm",
  lawns: "lawns",
};

export function viewOf(town: Town, id: number): View {
  const { meta, clock, rules, tickMs, ticksLeft } = town;
  const { dayTicks } = town.settings;
  const market = town.find("market");
  return { name: town.name(id), player: town.player(id), meta, clock, market, rules, tickMs, dayTicks, ticksLeft };
}

export function purseOf(player: Player, game: Game): string {
  if (game === "garden") return `$${player.garden.zuckerdollars}`;
  return shortDollars(game === "lawns" ? player.lawns.cashCents : (player.farm?.books.balanceCents ?? 0));
}

export function promptOf({ clock, player }: View): string {
  return `[${clock.tick} ${purseOf(player, PURSE_AT[player.place])}] Command: `;
}

export function clockState(time: Pick<View, "meta" | "tickMs" | "dayTicks" | "ticksLeft">): ClockState {
  const { meta, tickMs, dayTicks, ticksLeft } = time;
  return { running: tickMs > 0 && !meta.paused, paused: meta.paused, tickMs, dayTicks, ticksLeft };
}

export function roundState({ round }: Meta): RoundState | null {
  return round && { number: round.number, days: round.days, preset: round.preset };
}

function farmState({ player: { farm }, clock, market, rules }: View): State["farm"] {
  if (!farm) return null;
  const { day, rentCents, balanceCents, chickens, eggs, grubs } = farm.books;
  const allowed = stillAllowed(farm, clock, market, rules);
  return { day, rentCents, balanceCents, chickens, eggs, grubs, maxGrubs: allowed.grubs, maxDozens: allowed.dozens };
}

export function stateOf(view: View): State {
  const { clock, player, rules } = view;
  const { zuckerdollars, seeds, flowers, plot } = player.garden;
  const { cashCents, daysWorked, won } = player.lawns;
  const crop = plot && {
    growth: growthAt(plot, clock.tick, rules),
    growthPerTick: growthRate(plot.fertilized, rules),
    harvestGrowth: rules.harvestGrowth,
    fertilized: plot.fertilized,
  };
  return {
    name: view.name,
    tick: clock.tick,
    day: clock.day,
    weekday: weekdayOf(clock.day),
    place: player.place,
    asleep: player.sleptOn === clock.dawns,
    clock: clockState(view),
    round: roundState(view.meta),
    garden: { zuckerdollars, seeds, planted: plot?.seeds ?? 0, flowers, crop },
    farm: farmState(view),
    lawns: { cashCents, daysWorked, won },
  };
}
