/** Other players' plots, flocks and mowers, as `look` shows them. */
import { openParts } from "../../core/closed.ts";
import { slice } from "../../core/line/arguments.ts";
import type { Sight, Turn } from "../../core/module.ts";
import { CROWD } from "../../core/places.ts";
import type { Table } from "../../core/records/table.ts";
import type { Place } from "../../core/town.ts";
import { GLANCES, type Glance } from "../../commons/slots/onlookers.ts";

const MOST_SHOWN = 3;

/** Those who are here come first, then those in town, then anybody. Each group takes turns as the clock moves. */
function* neighboursOf(turn: Turn, place: Place, table: Table): Generator<number> {
  for (const group of [turn.presence.in(place.id), turn.presence.ids(), turn.all(table).keys()]) {
    const ids = slice(group, 0, CROWD);
    const first = turn.clock.tick % Math.max(1, ids.length);
    yield* [...ids.slice(first), ...ids.slice(0, first)];
  }
}

function holdingLines(turn: Turn, place: Place, holding: NonNullable<Glance["holding"]>): string[] {
  const passed = new Set([turn.me, ...turn.account(turn.me).ignoring]);
  const lines: string[] = [];
  for (const id of neighboursOf(turn, place, holding.table)) {
    if (passed.has(id) || turn.account(id).banned) continue;
    passed.add(id);
    const shown = holding.show(turn, id);
    if (shown && lines.push(`${turn.name(id)}'s ${shown}.`) === MOST_SHOWN) break;
  }
  return lines;
}

export function neighboursHoldings(turn: Turn, place: Place): Sight {
  return {
    lines: openParts(turn, GLANCES).flatMap(({ holding }) =>
      holding?.place === place.id ? holdingLines(turn, place, holding) : [],
    ),
  };
}
