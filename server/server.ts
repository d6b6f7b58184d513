/** Puts a server together: a listener, a keeper for each world, and the gateway between them. */
import type { Config } from "./config.ts";
import { Keepers } from "./engine/ownership/keepers.ts";
import { SHUTTING_DOWN } from "./engine/ownership/local-owner.ts";
import type { Services } from "./engine/services.ts";
import { Directory } from "./gateway/directory.ts";
import { openGateway } from "./gateway/gateway.ts";
import { Hasher } from "./gateway/sign-in/secrets.ts";
import type { Records, Store } from "./store/port.ts";
import { TeacherKeys } from "./teacher-keys.ts";
import { planFor } from "./world-plan.ts";

export interface Hooks {
  /** Called when this server has opened a world, with something to tell its teacher about the key. */
  tell(text: string): void;
  /** None of the worlds can be opened. */
  fail(error: Error): void;
}

export interface RunningServer {
  /** Such as `ws://127.0.0.1:4000`. */
  readonly url: string;
  readonly port: number;
  readonly telnetPort: number | undefined;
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
  const { url, port, telnetPort } = gateway;
  const address = config.advertise ?? url;
  const keepers = new Keepers({ address, leaseMs: config.leaseMs, fail: (error) => hooks.fail(error) }, services);
  const keys = new TeacherKeys(hasher);
  for (const world of config.worlds) {
    keepers.add(
      planFor(world, config, keys, (text) => hooks.tell(text)),
      store.world(world.name),
    );
  }
  for (const [name, keeper] of keepers.byName) directory.keepers.set(name, keeper);
  await keepers.start();

  async function stop(): Promise<Map<string, Records>> {
    let unsaved = new Map<string, Records>();
    await gateway.stop(async () => {
      unsaved = await keepers.stop();
      return SHUTTING_DOWN;
    });
    return unsaved;
  }
  return { url, port, telnetPort, stop };
}
