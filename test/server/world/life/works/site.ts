/** Shortcuts to a town at some point of its building. */
import { WORKS } from "../../../../../server/world/life/works/records.ts";
import { siteOf } from "../../../../../server/world/life/works/site.ts";
import { GARDENS } from "../../../../../server/world/games/garden/records.ts";
import { TestTown } from "../../../../support/town.ts";

export const setWorks = (town, change) => town.act(undefined, (turn) => WORKS.update(turn, change));

/** Players in the square, each with 50 flowers and a farm of 50 eggs. */
export function builders(names, settings = {}) {
  const town = new TestTown({ tickMs: 0, rules: { startEggs: 50 }, ...settings });
  const players = names.map((name) => town.join(name));
  for (const player of players) {
    town.act(undefined, (turn) => GARDENS.update(turn, player.id, { flowers: 50 }));
    player.type("farm start", "go square");
  }
  for (const player of players) player.heard();
  return [town, ...players];
}

export function makeReady(town) {
  setWorks(town, { size: 1, given: siteOf(town.world).needs });
}
