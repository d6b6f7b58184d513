/** Reading a world's `--town` and `--mod` files again, with nobody dropped. */
import { Refusal } from "../../../shared/refusal.ts";
import { capitalized, plainText, reasonOf } from "../../../shared/text.ts";
import { DamagedError, type Records } from "../../store/port.ts";
import type { Settings } from "../../world/core/module.ts";
import { RELOADS } from "../../world/core/records/core-records.ts";
import { runTurn } from "../../world/core/run-turn.ts";
import type { World } from "../../world/core/world.ts";
import { decodeWorld, recordsOf } from "../codec.ts";
import type { Engine } from "../engine.ts";
import type { Services } from "../services.ts";
import type { WorldPlan } from "./site.ts";

const refusal = (why: string) => new Refusal("not_allowed", plainText(why), "Nothing was changed, and play goes on.");

/** The world as it would open under these settings. Refuses any that would not hold all of it. */
function remade(world: World, settings: Settings): World {
  const raced = world.meta.round?.game;
  if (raced !== undefined && !settings.blueprint.having("score").some(({ name }) => name === raced)) {
    throw refusal(`This round races "${raced}", which is no longer a game in the files. First, type: round end`);
  }
  try {
    return decodeWorld(recordsOf(world), settings);
  } catch (error) {
    throw error instanceof DamagedError ? refusal(capitalized(error.message)) : error;
  }
}

export class WorldFiles {
  /** What the world runs with whenever this server opens it. */
  settings: Settings;
  readonly #plan: WorldPlan;
  readonly #log: Services["log"];
  /** The world's count of reloads, as stored, when the files were last read. */
  #readAt: string | undefined;

  constructor(plan: WorldPlan, { log }: Services) {
    this.settings = plan.settings;
    this.#plan = plan;
    this.#log = log;
  }

  /** Resolves with what to tell the teacher, once it is saved. Rejects with a `Refusal`. */
  async reload(engine: Engine): Promise<readonly string[]> {
    if (!this.#plan.reread)
      throw refusal("This world was started with no --town or --mod file, so there is none to read.");
    const settings = await this.#plan.reread().catch((error: unknown) => {
      throw refusal(reasonOf(error));
    });
    await engine.change((world) => {
      world.become(remade(world, settings));
      runTurn(world, 0, undefined, (turn) => RELOADS.update(turn, { count: RELOADS.of(turn).count + 1 }));
      [this.settings, this.#readAt] = [settings, JSON.stringify(RELOADS.of(world))];
    });
    this.#log.info("Read the world's files again.");
    // The first half is saved, so this half may not be refused for a store that is away.
    return (await engine.actAsDesk({ kind: "reloaded" }, Infinity)).lines;
  }

  /** Before opening a world that another server has reloaded. An older mod would drop the newer one's fields. */
  async catchUp(records: Records): Promise<void> {
    const stored = records.get(RELOADS.kind);
    if (stored === this.#readAt || !this.#plan.reread) return;
    try {
      const settings = await this.#plan.reread();
      decodeWorld(records, settings);
      [this.settings, this.#readAt] = [settings, stored];
    } catch (error) {
      this.#log.error(
        { reason: reasonOf(error) },
        "Cannot read the world's files again. Opening it with the old ones.",
      );
    }
  }
}
