import type { Redis } from "ioredis";

/** How one Redis node is set up to lose data. Hosted Redis may refuse CONFIG, so INFO is asked first. */
export async function redisWarnings(node: Redis): Promise<string[]> {
  const info = await node.info().catch(() => "");
  const field = (name: string) => new RegExp(`^${name}:(\\S+)`, "m").exec(info)?.[1];
  const setting: unknown = await node.config("GET", "appendfsync").catch(() => undefined);
  const fsync = /always|everysec|no/.exec(JSON.stringify(setting ?? null))?.[0];
  const warnings: string[] = [];
  if (field("aof_enabled") === "0") {
    warnings.push(
      "Redis has no append-only file, so it loses recent moves if it is killed. Start it with --appendonly yes --appendfsync always.",
    );
  } else if (fsync === undefined || field("aof_enabled") === undefined) {
    warnings.push(
      "Redis will not say how often it syncs its disk. To lose nothing, it needs appendonly yes and appendfsync always.",
    );
  } else if (fsync !== "always") {
    warnings.push(
      `Redis has appendfsync ${fsync}, so it can lose the last moves if its machine fails. Set appendfsync always.`,
    );
  }
  const policy = field("maxmemory_policy") ?? "noeviction";
  if (policy !== "noeviction") {
    warnings.push(
      `Redis has maxmemory-policy ${policy}, so it may delete worlds or leases to make room. Set maxmemory-policy noeviction.`,
    );
  }
  return warnings;
}
