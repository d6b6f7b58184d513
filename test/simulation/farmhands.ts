/** The simulation's farmhands. Each buys a seed a day and counts them in its memory, so the two must always agree. */
import { GARDENS } from "../../server/world/games/garden/records.ts";
import { FARMHANDS } from "../../server/world/workshop/farmhand/records.ts";

/** Stands in for the sandbox, which would take minutes over so many days. */
export function playDays({ games, memory, day }) {
  const count = Math.min(1, games.garden.zuckerdollars);
  const moves = count > 0 ? [{ game: "garden", name: "buy", count }] : [];
  return [{ day, printed: "", moves, memory: JSON.stringify({ seeds: (JSON.parse(memory).seeds ?? 0) + count }) }];
}

/** For each record as it is stored: the days that it lists, and the one that it owes, follow one another. */
export function skippedDays(changes) {
  return [...changes].flatMap(([key, value]) => {
    if (!key.startsWith("farmhand.player:") || !value) return [];
    const { days, owes } = JSON.parse(value);
    const numbers = [...days.map(({ day }) => day), ...(owes === null ? [] : [owes])];
    return numbers.every((day, i) => day === numbers[0] + i) ? [] : [`farmhand: its days are ${numbers.join(", ")}`];
  });
}

/** For a world as it was left in the store. */
export function checkFarmhands(world, referee) {
  referee.farmhandDays = 0;
  for (const [id, { memory, calledOn }] of world.all(FARMHANDS)) {
    const [{ seeds }, counted] = [GARDENS.of(world, id), JSON.parse(memory).seeds ?? 0];
    referee.require(seeds === counted, `farmhand: it bought ${seeds} seeds and counted ${counted}`);
    referee.require(calledOn === world.clock.dawns, `farmhand: it was last called for dawn ${calledOn}`);
    referee.farmhandDays += seeds;
  }
}
