/** Puts a server together: a listener, a keeper for each world, and the gateway between them. */
import type { Config, WorldConfig } from "./config.ts";
import { LeaseKeeper, SHUTTING_DOWN, type Site, type WorldPlan } from "./engine/ownership/lease-keeper.ts";
import type { Services } from "./engine/services.ts";
import { Directory } from "./gateway/directory.ts";
import { openGateway } from "./gateway/gateway.ts";
import { Hasher, readableSecret } from "./gateway/sign-in/secrets.ts";
import type { Store } from "./store/port.ts";
import { setTeacherKey } from "./world/accounts.ts";
import { play } from "./world/play.ts";

export interface Hooks {
  /** Called when this server has opened a world, with something to tell its teacher about the key. */
  tell(text: string): void;
  /** A world's stored data cannot be opened. */
  fail(error: Error): void;
}

export interface RunningServer {
  /** Such as `ws://127.0.0.1:4000`. */
  readonly url: string;
  readonly port: number;
  /** Tells the players and frees the leases. The store stays open. */
  stop(): Promise<void>;
}

const keyIs = (world: string, key: string) =>
  `Teacher key for "${world}": ${key}\nWrite it down: it is shown only once. To use it, join and type: teacher`;
const keyWasShown = (world: string) => `"${world}" keeps its teacher key. If it is lost, add: --teacher-key NEWKEY`;
const keyIsReplaced = (world: string) =>
  `"${world}" has a new teacher key. Its teachers must join and type again: teacher`;

function planFor({ name, rules, teacherKey, joinCode }: WorldConfig, config: Config, hasher: Hasher, hooks: Hooks) {
  const { tickMs, dayTicks, linesPerSecond } = config;
  return {
    name,
    settings: { rules, tickMs, dayTicks, limitTalk: linesPerSecond > 0 },
    async prepare(world) {
      const stored = world.meta.teacherKey;
      const keep = stored !== null && (teacherKey === undefined || (await hasher.matches(teacherKey, stored.hash)));
      const key = teacherKey ?? readableSecret(3);
      const hash = keep ? undefined : await hasher.hash(key);
      play(world, 0, undefined, (turn) => {
        turn.put("clock", 0, turn.clock);
        if (hash !== undefined) setTeacherKey(turn, hash);
        if (joinCode !== undefined) turn.updateMeta({ joinCode });
      });
      return () => {
        if (teacherKey === undefined) hooks.tell(keep ? keyWasShown(name) : keyIs(name, key));
        else if (stored && !keep) hooks.tell(keyIsReplaced(name));
      };
    },
  } satisfies WorldPlan;
}

/** Resolves once it is listening and has tried for each world's lease. */
export async function startServer(
  config: Config,
  store: Store,
  services: Services,
  hooks: Hooks,
): Promise<RunningServer> {
  const hasher = new Hasher(config.passwordCost, config.linesPerSecond > 0);
  const directory = new Directory(hasher, config.linesPerSecond, services);
  const gateway = await openGateway(config, directory, services);
  const { url, port } = gateway;
  const site: Site = { address: config.advertise ?? url, running: new Set(), fail: (error) => hooks.fail(error) };
  for (const world of config.worlds) {
    directory.keepers.set(
      world.name,
      new LeaseKeeper(planFor(world, config, hasher, hooks), store.world(world.name), site, services),
    );
  }

  for (const keeper of directory.keepers.values()) await keeper.start();

  async function stopWorlds(): Promise<string> {
    await Promise.all([...directory.keepers.values()].map((keeper) => keeper.stop()));
    return SHUTTING_DOWN;
  }
  return { url, port, stop: () => gateway.stop(stopWorlds) };
}
