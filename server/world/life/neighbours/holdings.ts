/** Other players' plots, flocks and mowers, as `look` shows them. */
import { growthAt } from "../../../../shared/games/garden.ts";
import { describeTools } from "../../../../shared/games/tools.ts";
import { counted } from "../../../../shared/text.ts";
import { isGameClosed } from "../../core/closed.ts";
import { slice } from "../../core/line/arguments.ts";
import type { Sight, Turn } from "../../core/module.ts";
import { CROWD } from "../../core/places.ts";
import type { Table } from "../../core/records/table.ts";
import type { Place } from "../../core/town.ts";
import { FARMS } from "../../games/farm/records.ts";
import { GARDENS } from "../../games/garden/records.ts";
import { bestTool, LAWNS } from "../../games/lawns/records.ts";
import { flockSize, henOf } from "./profile.ts";
import { nth } from "../../core/wording.ts";

const MOST_SHOWN = 3;

const STAGES = ["just sown", "sprouting", "in leaf", "in bud", "about to bloom"];
const FLOCK_MOODS = [
  "scratching about",
  "holding a meeting",
  "facing the same way",
  "queueing for nothing",
  "dozing",
] as const;

function plot(turn: Turn, id: number): string | undefined {
  const { plot: crop, flowers } = GARDENS.of(turn, id);
  if (!crop) return flowers > 0 ? `plot: resting, beside ${counted(flowers, "flower")} in a bucket` : undefined;
  const { rules, clock } = turn;
  const stage = STAGES[Math.floor((growthAt(crop, clock.tick, rules) * STAGES.length) / rules.harvestGrowth)];
  return `plot: ${counted(crop.seeds, "seed")}, ${stage ?? "in bloom"}${crop.fertilized ? ", and smelling of fertilizer" : ""}`;
}

function flock(turn: Turn, id: number): string | undefined {
  const chickens = flockSize(turn, id);
  if (chickens === 0) return undefined;
  const hen = henOf(turn, id, turn.me);
  if (chickens === 1) return `flock: 1 chicken, ${hen ? `who answers to "${hen}"` : "doing her best"}`;
  return `flock: ${chickens} chickens, ${hen ? `led by "${hen}"` : nth(FLOCK_MOODS, id + turn.clock.dawns)}`;
}

function lawn(turn: Turn, id: number): string | undefined {
  const lawns = LAWNS.of(turn, id);
  if (lawns.daysWorked === 0) return undefined;
  if (lawns.won) return "lawn: perfect, with a deckchair on it";
  const tool = bestTool(lawns);
  const state = lawns.mowedOn === turn.clock.dawns ? "freshly mown" : "getting long";
  return `lawn: ${state}, with ${tool ? `${describeTools(tool, lawns.tools[tool])} on it` : "tooth marks"}`;
}

const HOLDINGS = new Map<string, { game: string; table: Table; show: typeof plot }>([
  ["garden", { game: "garden", table: GARDENS, show: plot }],
  ["coop", { game: "farm", table: FARMS, show: flock }],
  ["lawns", { game: "lawns", table: LAWNS, show: lawn }],
]);

/** Those who are here come first, then those in town, then anybody. Each group takes turns as the clock moves. */
function* neighboursOf(turn: Turn, place: Place, table: Table): Generator<number> {
  for (const group of [turn.presence.in(place.id), turn.presence.ids(), turn.all(table).keys()]) {
    const ids = slice(group, 0, CROWD);
    const first = turn.clock.tick % Math.max(1, ids.length);
    yield* [...ids.slice(first), ...ids.slice(0, first)];
  }
}

export function neighboursHoldings(turn: Turn, place: Place): Sight | undefined {
  const holding = HOLDINGS.get(place.id);
  if (!holding || isGameClosed(turn, holding.game)) return undefined;
  const passed = new Set([turn.me, ...turn.account(turn.me).ignoring]);
  const lines: string[] = [];
  for (const id of neighboursOf(turn, place, holding.table)) {
    if (passed.has(id) || turn.account(id).banned) continue;
    passed.add(id);
    const shown = holding.show(turn, id);
    if (shown && lines.push(`${turn.name(id)}'s ${shown}.`) === MOST_SHOWN) break;
  }
  return { lines };
}
