/** From flags to a `Config` and a store. Each fault is thrown as one plain sentence. */
import { readFileSync } from "node:fs";
import { createSecureContext } from "node:tls";
import { parseJoinCode } from "../../shared/names.ts";
import { loadRules } from "../../shared/rules-file.ts";
import { DEFAULT_RULES } from "../../shared/rules.ts";
import { quoted, reasonOf } from "../../shared/text.ts";
import type { Config } from "../config.ts";
import { openEmbedded } from "../store/embedded/store.ts";
import { WORLD_NAME, type Store } from "../store/port.ts";
import { openRedis } from "../store/redis/store.ts";
import type { Flags } from "./flags.ts";

export const DEFAULT_DATA = "data";

export function openStore({ redis, redisCluster, data }: Flags): Promise<Store> {
  if (redis !== undefined) return openRedis(redis, redisCluster);
  if (redisCluster) throw new Error("--redis-cluster needs --redis URL, naming one node of the cluster.");
  return openEmbedded(data ?? DEFAULT_DATA);
}

/** Undefined when no world was named. */
export function chosenWorlds({ world }: Flags): string[] | undefined {
  const names = world?.map((name) => name.trim().toLowerCase());
  const bad = names?.find((name) => !WORLD_NAME.test(name));
  if (bad !== undefined) {
    throw new Error(
      `--world ${quoted(bad)} will not do: a name is 1 to 40 letters (a-z), digits, hyphens or underscores, with a letter or digit first.`,
    );
  }
  return names && [...new Set(names)];
}

/** Sorts a flag's values by world, with the bare one under "". The values may be secrets, and are never repeated. */
function byWorld(flag: string, values: readonly string[] = [], worlds: readonly string[]): Map<string, string> {
  const entries = values.map((text) => {
    // A value such as base64 may end in equals signs, and is still bare.
    const [, world = "", value = text] = /^([\w-]+)=(?!=*$)(.*)$/s.exec(text) ?? [];
    if (world !== "" && !worlds.includes(world.toLowerCase())) {
      throw new Error(`${flag} WORLD=VALUE names a world that no --world does. The worlds are: ${worlds.join(", ")}.`);
    }
    if (value.trim() === "" || worlds.some((name) => text === `${name}=`)) throw new Error(`${flag} needs a value.`);
    return [world.toLowerCase(), value.trim()] as const;
  });
  return new Map(entries);
}

function readTls({ tlsCert, tlsKey }: Flags): Config["tls"] {
  if (tlsCert === undefined && tlsKey === undefined) return undefined;
  if (tlsCert === undefined || tlsKey === undefined)
    throw new Error("--tls-cert and --tls-key go together: give both.");
  try {
    const tls = { cert: readFileSync(tlsCert), key: readFileSync(tlsKey) };
    createSecureContext(tls);
    return tls;
  } catch (error) {
    throw new Error(`Cannot use --tls-cert and --tls-key (${reasonOf(error)}).`, { cause: error });
  }
}

function originOf(flag: string, text: string, example: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^(http|ws)s?:$/.test(url.protocol)) throw new Error(`${flag} must be a URL, such as ${example}.`);
  return url.origin;
}

export function configure(flags: Flags): Config {
  const names = chosenWorlds(flags) ?? ["town"];
  const keys = byWorld("--teacher-key", flags.teacherKey, names);
  const codes = byWorld("--join-code", flags.joinCode, names);
  const rules = new Map(
    [...byWorld("--rules", flags.rules, names)].map(([world, path]) => [world, loadRules(path, readFileSync)]),
  );
  const worlds = names.map((name) => {
    const code = codes.get(name) ?? codes.get("");
    return {
      name,
      rules: rules.get(name) ?? rules.get("") ?? DEFAULT_RULES,
      teacherKey: keys.get(name) ?? keys.get(""),
      joinCode: code === undefined ? undefined : code.toLowerCase() === "off" ? null : parseJoinCode(code),
    };
  });
  const { host, port, tickMs, dayTicks, passwordCost, maxConnections, advertise } = flags;
  return {
    host,
    port,
    telnetPort: flags.telnetPort,
    worlds,
    tableRules: rules.get("") ?? DEFAULT_RULES,
    tickMs,
    dayTicks,
    linesPerSecond: flags.rateLimit,
    passwordCost,
    advertise: advertise && originOf("--advertise", advertise, "ws://10.0.0.5:4000").replace(/^http/, "ws"),
    maxConnections,
    allowOrigins: (flags.allowOrigin ?? []).map((text) =>
      text === "*" ? text : originOf("--allow-origin", text, "https://school.example"),
    ),
    tls: readTls(flags),
  };
}
