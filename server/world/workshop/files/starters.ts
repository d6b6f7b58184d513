import type { WorldReader } from "../../core/module.ts";
import { FILE_STARTERS } from "../../commons/files/files.ts";

const PYTHON = `def day(town):
    if town.farm is None:
        town.start_farm()
    farm = town.farm
    farm.sell(farm.max_dozens)
    needed = farm.chickens * town.rules.feed_grubs - farm.grubs
    farm.buy(max(0, min(needed, farm.max_grubs)))
    print("Left:", farm.balance_cents)
`;

const JAVASCRIPT = `function day(town) {
  if (town.farm === null) town.startFarm();
  const farm = town.farm;
  farm.sell(farm.maxDozens);
  const needed = farm.chickens * town.rules.feedGrubs - farm.grubs;
  farm.buy(Math.max(0, Math.min(needed, farm.maxGrubs)));
  console.log("Left:", farm.balanceCents);
}
`;

/** A program that no module has a starter for starts as a farmhand, and any other file empty. */
export function starterOf(reader: WorldReader, id: number, name: string): string {
  for (const starter of reader.blueprint.all(FILE_STARTERS)) {
    const text = starter(reader, id, name);
    if (text !== undefined) return text;
  }
  return name.endsWith(".py") ? PYTHON : name.endsWith(".js") ? JAVASCRIPT : "";
}
