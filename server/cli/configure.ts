/** From flags to a `Config`. Each fault is thrown as one plain sentence. */
import { readFileSync } from "node:fs";
import { createSecureContext } from "node:tls";
import type { Logger } from "pino";
import { parseJoinCode } from "../../shared/names.ts";
import { loadRules } from "../../shared/rules-file.ts";
import { DEFAULT_RULES } from "../../shared/rules.ts";
import { quoted, reasonOf } from "../../shared/text.ts";
import type { Config, WorldConfig } from "../config.ts";
import { WORLD_NAME } from "../store/port.ts";
import type { Flags } from "./flags.ts";
import { loadBlueprint } from "../blueprints.ts";
import type { Blueprint } from "../world/core/module.ts";

const LEAST_KEY_CHARACTERS = 8;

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

/** Pairs each of a flag's values with its world, which is "" for a bare one. The values may be secrets, and are never repeated. */
function withWorlds(flag: string, values: readonly string[] = [], worlds: readonly string[]) {
  return values.map((text) => {
    // A value such as base64 may end in equals signs, and is still bare.
    const [, world = "", value = text] = /^([\w-]+)=(?!=*$)(.*)$/s.exec(text) ?? [];
    if (world !== "" && !worlds.includes(world.toLowerCase())) {
      throw new Error(`${flag} WORLD=VALUE names a world that no --world does. The worlds are: ${worlds.join(", ")}.`);
    }
    if (value.trim() === "" || worlds.some((name) => text === `${name}=`)) throw new Error(`${flag} needs a value.`);
    return [world.toLowerCase(), value.trim()] as const;
  });
}

/** For a flag that gives each world one value. */
function byWorld(...args: Parameters<typeof withWorlds>): Map<string, string> {
  return new Map(withWorlds(...args));
}

/** A world gets the bare files and its own. Worlds with the same files share a blueprint. */
async function blueprintsFor(flags: Flags, worlds: readonly string[], log: Pick<Logger, "error"> | undefined) {
  const [towns, mods] = [withWorlds("--town", flags.town, worlds), withWorlds("--mod", flags.mod, worlds)];
  const report = (module: string, err: unknown) => log?.error({ err, module }, "A mod failed to show its part.");
  const byFiles = new Map<string, Blueprint>();
  const blueprints = new Map<string, Pick<WorldConfig, "blueprint" | "reread">>();
  for (const name of worlds) {
    const own = (files: typeof towns) => [
      ...new Set(files.flatMap(([world, file]) => (world === "" || world === name ? [file] : []))),
    ];
    const key = JSON.stringify([own(towns), own(mods)]);
    const read = () => loadBlueprint(own(towns), own(mods), report);
    const blueprint = byFiles.get(key) ?? (await read());
    byFiles.set(key, blueprint);
    blueprints.set(name, { blueprint, reread: own([...towns, ...mods]).length > 0 ? read : undefined });
  }
  return blueprints;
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
  const url = URL.parse(text);
  if (!url || !/^(http|ws)s?:$/.test(url.protocol)) throw new Error(`${flag} must be a URL, such as ${example}.`);
  if (url.hostname.includes("*")) throw new Error(`${flag} takes no * in a host's name. Give each host in full.`);
  return url.origin;
}

/** `stored` names the worlds that the store holds. They are served too, unless --world picks some. */
export async function configure(flags: Flags, stored: readonly string[] = [], log?: Logger): Promise<Config> {
  const named = chosenWorlds(flags) ?? ["town"];
  const names = flags.world ? named : [...new Set([...named, ...stored.filter((name) => WORLD_NAME.test(name))])];
  const keys = byWorld("--teacher-key", flags.teacherKey, names);
  if ([...keys.values()].some((key) => Array.from(key).length < LEAST_KEY_CHARACTERS)) {
    throw new Error(
      `--teacher-key needs at least ${LEAST_KEY_CHARACTERS} characters, or a student could guess it. Choose a longer one, such as three words with dashes.`,
    );
  }
  const codes = byWorld("--join-code", flags.joinCode, names);
  const rules = new Map(
    [...byWorld("--rules", flags.rules, names)].map(([world, path]) => [world, loadRules(path, readFileSync)]),
  );
  const worlds = [...(await blueprintsFor(flags, names, log))].map(([name, files]) => {
    const isNamed = named.includes(name);
    // A bare key or code is not meant for a class that merely shares the store.
    const own = (values: Map<string, string>) => values.get(name) ?? (isNamed ? values.get("") : undefined);
    const code = own(codes);
    return {
      name,
      isNamed,
      ...files,
      rules: rules.get(name) ?? rules.get("") ?? DEFAULT_RULES,
      teacherKey: own(keys),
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
    leaseMs: flags.leaseMs,
    advertise: advertise && originOf("--advertise", advertise, "ws://10.0.0.5:4000").replace(/^http/, "ws"),
    maxConnections,
    allowOrigins: (flags.allowOrigin ?? []).map((text) =>
      // A page's origin is http or https, even when it opens a WebSocket.
      text.trim() === "*" ? "*" : originOf("--allow-origin", text, "https://school.example").replace(/^ws/, "http"),
    ),
    tls: readTls(flags),
  };
}
