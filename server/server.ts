/** Puts a server together: a listener, a keeper for each world, and the gateway between them. */
import type { Config } from "./config.ts";
import { Keepers } from "./engine/ownership/keepers.ts";
import { SHUTTING_DOWN } from "./engine/ownership/local-owner.ts";
import type { Services } from "./engine/services.ts";
import { Directory } from "./gateway/directory.ts";
import { openGateway, type Gateway } from "./gateway/gateway.ts";
import { Hasher } from "./gateway/sign-in/secrets.ts";
import type { Records, Store } from "./store/port.ts";
import { TeacherKeys } from "./teacher-keys.ts";
import { planFor } from "./world-plan.ts";

export interface Hooks {
  /** Called when this server has opened a world, with something to tell its teacher about the key. */
  readonly tell: (text: string) => void;
  /** None of the worlds can be opened. */
  readonly fail: (error: Error) => void;
}

export interface RunningServer extends Omit<Gateway, "stop"> {
  /** Tells the players and frees the leases. Resolves with the worlds that the store has lost moves of. The store stays open. */
  stop(): Promise<Map<string, Records>>;
}

/** Resolves once it is listening and has tried for the first world and each new one. */
export async function startServer(
  config: Config,
  store: Store,
  services: Services,
  hooks: Hooks,
): Promise<RunningServer> {
  const hasher = new Hasher(config.passwordCost, config.linesPerSecond > 0);
  const directory = new Directory(hasher, config, services);
  const gateway = await openGateway(config, directory, services);
  const address = config.advertise ?? gateway.url;
  const keepers = new Keepers({ address, leaseMs: config.leaseMs, fail: hooks.fail }, services);
  const keys = new TeacherKeys(hasher);
  for (const world of config.worlds) keepers.add(planFor(world, config, keys, hooks.tell), store.world(world.name));
  for (const [name, keeper] of keepers.byName) directory.keepers.set(name, keeper);
  await keepers.start();
  return { ...gateway, stop: () => gateway.stop(SHUTTING_DOWN, () => keepers.stop()) };
}
