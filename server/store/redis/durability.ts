/** Whether Redis is set up to keep what it has confirmed. */
import type { Redis } from "ioredis";
import { listed } from "../../../shared/text.ts";

const SAFE = {
  appendonly: "yes",
  appendfsync: "always",
  "no-appendfsync-on-rewrite": "no",
  "maxmemory-policy": "noeviction",
};

/** One node's value for each of the settings above, or undefined where it will not say. `cli` reaches that node. */
export type Settings = readonly { name: string; safe: string; value: string | undefined; cli: string }[];

/** Hosted Redis often refuses CONFIG, and then INFO shows two of the settings. */
export async function settingsOf(node: Redis): Promise<Settings> {
  const info = await node.info().catch(() => "");
  const field = (name: string) => new RegExp(`^${name}:(\\S+)`, "m").exec(info)?.[1];
  const fromInfo: Partial<Record<string, string>> = {
    appendonly: field("aof_enabled")?.replace("0", "no").replace("1", "yes"),
    "maxmemory-policy": field("maxmemory_policy"),
  };
  const cli = `redis-cli -h ${node.options.host} -p ${node.options.port}`;
  const ask = async ([name, safe]: [string, string]) => {
    const reply = JSON.stringify(await node.config("GET", name).catch(() => null));
    return { name, safe, cli, value: new RegExp(`"${name}"[,:]"([\\w-]+)"`).exec(reply)?.[1] ?? fromInfo[name] };
  };
  return Promise.all(Object.entries(SAFE).map(ask));
}

export function riskOf(nodes: readonly Settings[]): string | undefined {
  const unsafe = nodes.flat().filter(({ safe, value }) => value !== undefined && value !== safe);
  if (unsafe.length === 0) return undefined;
  const found = new Set(unsafe.map(({ name, value }) => `${name} ${value}`));
  const commands = new Set(unsafe.map(({ name, safe, cli }) => `${cli} CONFIG SET ${name} ${safe}`));
  const where = nodes.length > 1 ? "every node's" : "its";
  return `Redis can lose answered moves, since it has ${listed([...found])}. Run "${[...commands].join(" && ")}", and put the same in ${where} redis.conf.`;
}

export function warningsOf(nodes: readonly Settings[]): string[] {
  const risk = riskOf(nodes);
  if (risk) return [risk];
  const unknown = nodes.flat().filter(({ value }) => value === undefined);
  const needed = [...new Set(unknown.map(({ name, safe }) => `${name} ${safe}`))];
  return needed.length > 0 ? [`Redis will not say how it keeps its data. Check that it has ${listed(needed)}.`] : [];
}
