/** Makes a world with a past by really playing it, so that it suits any build's format. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { withServer } from "../measure.mjs";
import { newFolder } from "../processes.mjs";
import { everybody, gather } from "./crowd.mjs";
import { seededRandom } from "./random.mjs";

export const FARM_DAYS = 5;
/** With these, a farm that sells no eggs goes bankrupt on its fifth night. */
const RULES = { startBalanceCents: 5000, chickenCents: 0 };
const CLASS_SIZE = 2000;

async function playOneFarm(teacher, players, random) {
  await everybody(players, async (player) => {
    await player.ask(`buy ${1 + random(5)} seeds`, /You bought/);
    await player.ask("plant", /Planted/);
    await player.ask("mow", /You cut lawns/);
    await player.ask("farm start", /You open/);
  });
  for (let day = 1; day <= FARM_DAYS; day++) {
    await everybody(players, (player) => player.ask(`buy ${8 + random(12)} grubs`, /You bought/));
    const reply = await teacher.ask("step", /You end the day|Are you sure/);
    if (reply.includes("Are you sure")) await teacher.ask("yes", /You end the day/);
  }
  await everybody(players, (player) => player.ask("farm start", /You open a chicken farm/));
}

/**
 * Resolves with a backup file. Account 0 is a teacher. Each of the others has grown flowers, mown a lawn,
 * lost a farm and opened another.
 */
export function makeOldWorld(target, accounts) {
  const folder = newFolder();
  const rules = join(folder, "rules.json");
  writeFileSync(rules, JSON.stringify(RULES));
  const name = `making a world of ${accounts} accounts`;
  const flags = ["--tick-ms", 0, "--rules", rules];
  return withServer(target, { name, flags, seconds: accounts / 100 }, async (server) => {
    const random = seededRandom(accounts);
    const teacher = await server.join(0, "json");
    await teacher.becomeTeacher();
    for (let first = 1; first < accounts; first += CLASS_SIZE) {
      const count = Math.min(CLASS_SIZE, accounts - first);
      const players = await gather(count, (index) => server.join(index, "json"), first);
      await playOneFarm(teacher, players, random);
      for (const player of players) player.close();
    }
    return server.killAndBackUp(join(folder, "world.jsonl"));
  });
}
