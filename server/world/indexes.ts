import { nameKey } from "../../shared/names.ts";
import type { Place } from "../../shared/protocol.ts";
import type { Account, Player } from "./records.ts";

function include(set: Set<number>, id: number, belongs: boolean): void {
  if (belongs) set.add(id);
  else set.delete(id);
}

/** Look-ups that let work follow activity. All are rebuilt from the records when a world is loaded. */
export class Indexes {
  readonly idByName = new Map<string, number>();
  /** Players by the tick at which their plot is ripe. */
  readonly ripening = new Map<number, Set<number>>();
  /** Owners who did something for their farm today. */
  readonly tending = new Set<number>();
  /** Players in the running round. */
  readonly racers = new Set<number>();
  /** Players who are asleep. */
  readonly sleepers = new Set<number>();
  /** Signed-in players, by where they stand. */
  readonly standing: Record<Place, Set<number>> = {
    square: new Set(),
    garden: new Set(),
    coop: new Set(),
    lawns: new Set(),
    market: new Set(),
  };

  accountChanged(id: number, before: Account | undefined, after: Account | undefined): void {
    if (before?.name === after?.name) return;
    if (before) this.idByName.delete(nameKey(before.name));
    if (after) this.idByName.set(nameKey(after.name), id);
  }

  playerChanged(id: number, before: Player | undefined, after: Player | undefined, dawns: number): void {
    if (before?.garden.plot !== after?.garden.plot) {
      this.#reschedule(id, before?.garden.plot?.ripeAt, after?.garden.plot?.ripeAt);
    }
    if (before?.farm !== after?.farm) {
      const today = after?.farm?.today;
      include(this.tending, id, today?.on === dawns && (today.tended || today.offered));
    }
    if (before?.round !== after?.round) include(this.racers, id, Boolean(after?.round));
    if (before?.sleptOn !== after?.sleptOn) include(this.sleepers, id, after?.sleptOn === dawns);
    if (before && before.place !== after?.place && this.standing[before.place].delete(id) && after) {
      this.standing[after.place].add(id);
    }
  }

  dawn(): void {
    this.tending.clear();
    this.sleepers.clear();
  }

  #reschedule(id: number, from: number | undefined, to: number | undefined): void {
    if (from !== undefined) {
      const due = this.ripening.get(from);
      due?.delete(id);
      if (due?.size === 0) this.ripening.delete(from);
    }
    if (to !== undefined) this.ripening.set(to, (this.ripening.get(to) ?? new Set<number>()).add(id));
  }
}
