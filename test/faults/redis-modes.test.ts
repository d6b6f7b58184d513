/** Redis as people run it, against the built server. */
import { join as joinPath } from "node:path";
import { describe, expect, test } from "vitest";
import { backup } from "../../server/cli/backup/backup.ts";
import { restore } from "../../server/cli/backup/restore.ts";
import { openSafeStore } from "../../server/cli/stores.ts";
import { ACL_COMMAND, depositOnce, refusal, storeRefusal } from "../server/store/playing.ts";
import { batch, openStore, recordsOf, takeOver } from "../server/store/stores.ts";
import { join } from "../support/players.ts";
import { freePort, run, startRedis, startServer, tempFolder } from "../support/processes.ts";
import { lacks } from "../support/programs.ts";

const cli = async (redis, ...args) => (await run("redis-cli", ["-p", redis.port, ...args])).stdout.trim();
const urlOf = (redis, credentials) => redis.url.replace("//", `//${credentials}@`);

const limitUser = (redis, ...more) => cli(redis, ...ACL_COMMAND, ...more);

async function playsAndRemembers(url, options) {
  expect(await depositOnce(["--redis", url], 10, options)).toBe(15);
  expect(await depositOnce(["--redis", url], 1, options)).toBe(16);
}

async function warningsOf(url, ...flags) {
  const server = await startServer(["--redis", url, ...flags]);
  await server.waitFor(/"Listening\."/);
  const lines = server.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return lines.filter(({ level }) => level >= 40).map(({ msg }) => msg);
}

describe.skipIf(lacks("redis-server", "redis-cli"))("Redis", () => {
  describe("signing in", () => {
    const PASSWORD = "p@ss:w/rd#1? 100% é";

    test("a password with special characters works bare and percent-encoded, and is never printed", async () => {
      const redis = await startRedis({ flags: ["--requirepass", PASSWORD] });
      expect(await depositOnce(["--redis", urlOf(redis, `:${PASSWORD}`)], 10)).toBe(15);
      const encoded = urlOf(redis, `:${encodeURIComponent(PASSWORD)}`);
      const server = await startServer(["--redis", encoded, "--log-level", "trace"]);
      expect((await join(server.url, "Ada")).state.garden.zuckerdollars).toBe(15);
      await server.kill("SIGTERM");
      expect(server.stderr).toContain(`Its data is in Redis at ${redis.url}\n`);
      expect(server.stdout + server.stderr).not.toMatch(/p@ss|p%40ss/);
    });

    test("a wrong or missing password is one sentence with no secret in it", async () => {
      const redis = await startRedis({ flags: ["--requirepass", "right-secret"] });
      for (const url of [urlOf(redis, ":wrong-secret"), urlOf(redis, "nobody:right-secret"), redis.url]) {
        const said = await storeRefusal(["--redis", url]);
        expect(said).toMatch(/^Cannot use Redis at redis:\/\/127\.0\.0\.1:\d+: .*check the user and password/);
        expect(said).not.toContain("secret");
      }
    });

    test("a Redis that is not there is one sentence, and no data folder stands in for it", async () => {
      const port = await freePort();
      const cwd = tempFolder();
      expect(await refusal(["--redis", `redis://:secret@127.0.0.1:${port}`], { cwd })).toBe(
        `Cannot use Redis at redis://127.0.0.1:${port}: connect ECONNREFUSED 127.0.0.1:${port}; check the address, and that Redis is running.`,
      );
      expect(await refusal(["backup", "file"], { cwd })).toContain("there is no Zuckerville data");
    });

    test("a Redis that accepts and never answers is one sentence", async () => {
      const redis = await startRedis();
      redis.child.kill("SIGSTOP");
      expect(await storeRefusal(["--redis", redis.url])).toMatch(/^Cannot use Redis at .*timeout/);
    });

    test("--redis-cluster on a single Redis says to leave it out", async () => {
      const redis = await startRedis();
      expect(await storeRefusal(["--redis", redis.url, "--redis-cluster"])).toContain("leave out --redis-cluster");
    });
  });

  describe("an ACL user", () => {
    test("with only what the docs grant can play, back up and restore, and is denied nothing", async () => {
      const redis = await startRedis();
      expect(await limitUser(redis)).toBe("OK");
      const url = urlOf(redis, "zuckerville:PASSWORD");
      const file = joinPath(tempFolder(), "town.backup");
      expect(await depositOnce(["--redis", url], 11)).toBe(16);
      await backup(file, { redis: url });
      expect(await depositOnce(["--redis", url], 100)).toBe(116);
      await restore(file, { redis: url });
      expect(await depositOnce(["--redis", url], 1)).toBe(17);
      // ioredis offers its name, and the server asks for appendfsync. Both do without.
      const denied = [...(await cli(redis, "ACL", "LOG", 100)).matchAll(/^object\n(.*)/gm)].map(([, what]) => what);
      expect(denied.filter((what) => !/^(client|config)\b/.test(what))).toEqual([]);
    });

    test.each(["set", "hset", "hdel", "hkeys"])("who may not %s leaves no half of a batch behind", async (command) => {
      const redis = await startRedis();
      await limitUser(redis);
      const world = (await openStore(["--redis", urlOf(redis, "zuckerville:PASSWORD")])).world("town");
      const lease = await takeOver(world);
      await world.write(lease, batch(1, { a: "1", b: "2" }));
      await limitUser(redis, `-${command}`);
      const next = batch(2, { b: "secret" }, { whole: true });
      const error = await world.write(lease, next).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(Error);
      expect(JSON.stringify([error, error.message])).not.toContain("secret");
      expect(await recordsOf(world)).toEqual({ a: "1", b: "2" });
      await limitUser(redis);
      expect(await world.write(lease, next)).toBe("saved");
      expect(await recordsOf(world)).toEqual({ b: "secret" });
    });
  });

  test("a database number keeps the world in that database", async () => {
    const redis = await startRedis();
    await playsAndRemembers(`${redis.url}/3`);
    expect(await cli(redis, "-n", 3, "EXISTS", "zuckerville:{town}:records")).toBe("1");
    expect(await cli(redis, "DBSIZE")).toBe("0");
    expect(await storeRefusal(["--redis", `${redis.url}/99`])).toContain("DB index is out of range");
  });

  test("the scripts are sent again after SCRIPT FLUSH", async () => {
    const redis = await startRedis();
    const world = (await openStore(["--redis", redis.url])).world("town");
    const lease = await takeOver(world);
    await world.write(lease, batch(1, { a: "1" }));
    await cli(redis, "SCRIPT", "FLUSH");
    expect(await world.write(lease, batch(2, { a: "2" }))).toBe("saved");
  });

  describe.skipIf(lacks("openssl"))("TLS", () => {
    async function startSecureRedis() {
      const folder = tempFolder();
      const [cert, key] = ["cert.pem", "key.pem"].map((file) => joinPath(folder, file));
      const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=test";
      const names = ["-addext", "subjectAltName=DNS:localhost"];
      expect((await run("openssl", [...request.split(" "), ...names, "-out", cert, "-keyout", key])).code).toBe(0);
      const port = await freePort();
      const tls = ["--tls-port", port, "--tls-cert-file", cert, "--tls-key-file", key, "--tls-auth-clients", "no"];
      const redis = await startRedis({ flags: [...tls, "--requirepass", "secret"] });
      return { port, plainPort: redis.port, trusting: { env: { NODE_EXTRA_CA_CERTS: cert } } };
    }

    test("rediss:// works with a certificate that is trusted", async () => {
      const { port, trusting } = await startSecureRedis();
      await playsAndRemembers(`rediss://:secret@localhost:${port}`, trusting);
    });

    test("an untrusted certificate, another host's, and the wrong scheme each say what to change", async () => {
      const { port, plainPort, trusting } = await startSecureRedis();
      const tried = (url, options) => (options ? refusal : storeRefusal)(["--redis", url], options);
      expect(await tried(`rediss://:secret@localhost:${port}`)).toContain("NODE_EXTRA_CA_CERTS");
      expect(await tried(`rediss://:secret@127.0.0.1:${port}`, trusting)).toContain("use the host name");
      expect(await tried(`redis://:secret@localhost:${port}`)).toContain("TLS is rediss://");
      expect(await tried(`rediss://:secret@localhost:${plainPort}`)).toContain("TLS is rediss://");
    });
  });

  describe("its settings", () => {
    const [NO_CONFIG, NO_INFO] = ["CONFIG", "INFO"].map((name) => ["--rename-command", name, ""]);
    const DENIED = ["--user", "default", "on", "nopass", "~*", "+@all", "-info", "-config"];
    const DEFAULTS = ["--appendonly", "no", "--appendfsync", "everysec"];
    const EVICTS = ["--maxmemory-policy", "allkeys-lru"];

    test.each([
      ["its defaults", DEFAULTS, ["appendonly yes", "appendfsync always"]],
      ["a sync each second", ["--appendfsync", "everysec"], ["appendfsync always"]],
      ["no sync during a rewrite", ["--no-appendfsync-on-rewrite", "yes"], ["no-appendfsync-on-rewrite no"]],
      ["eviction, and no INFO", [...EVICTS, ...NO_INFO], ["maxmemory-policy noeviction"]],
      ["no CONFIG", [...NO_CONFIG, ...DEFAULTS, ...EVICTS], ["appendonly yes", "maxmemory-policy noeviction"]],
    ])("with %s, the start is refused with the commands that mend it", async (_, flags, settings) => {
      const redis = await startRedis({ flags });
      const said = await storeRefusal(["--redis", redis.url]);
      expect(said.match(/(?<=CONFIG SET )\S+ \w+/g)).toEqual(settings);
      expect(said).toContain(`redis-cli -h 127.0.0.1 -p ${redis.port} CONFIG SET`);
      expect(said).toContain("--redis-may-lose-moves");
      expect(await cli(redis, "DBSIZE")).toBe("0");
      if (flags.includes("CONFIG")) return;
      for (const setting of settings) await cli(redis, "CONFIG", "SET", ...setting.split(" "));
      expect(await (await openStore(["--redis", redis.url])).riskOfLoss()).toBeUndefined();
    });

    test("the risk can be accepted, and a world can leave such a Redis but not enter it", async () => {
      const { url } = await startRedis({ flags: DEFAULTS });
      expect(await warningsOf(url, "--redis-may-lose-moves")).toEqual([expect.stringContaining("appendonly no")]);
      await refusal(["--redis", url], { env: { ZUCKERVILLE_REDIS_MAY_LOSE_MOVES: "false" } });
      const file = joinPath(tempFolder(), "town.backup");
      await backup(file, { redis: url });
      await expect(restore(file, { redis: url })).rejects.toThrow("CONFIG SET appendonly yes");
    });

    test.each([
      ["safe settings", [], []],
      ["INFO renamed", NO_INFO, []],
      ["CONFIG renamed", NO_CONFIG, ["will not say"]],
      ["both renamed", [...NO_INFO, ...NO_CONFIG, ...DEFAULTS], ["will not say"]],
      ["both denied", [...DENIED, ...DEFAULTS], ["will not say"]],
    ])("with %s, it starts", async (_, flags, expected) => {
      const store = await openSafeStore({ redis: (await startRedis({ flags })).url });
      const warnings = await store.warnings().finally(() => store.close());
      expect(warnings).toEqual(expected.map((text) => expect.stringContaining(text)));
    });

    test("with INFO and CONFIG renamed, the town is played", async () => {
      const { url } = await startRedis({ flags: [...NO_INFO, ...NO_CONFIG] });
      expect(await depositOnce(["--redis", url], 10, {})).toBe(15);
    });

    test("one that is still loading its data is waited for", async () => {
      const redis = await startRedis();
      await cli(redis, "EVAL", "for i = 1, 100 do redis.call('SET', i, string.rep('x', 2000)) end", 0);
      await redis.kill("SIGTERM");
      const slowly = ["--key-load-delay", 5000, "--loading-process-events-interval-bytes", 1024];
      const again = await startRedis({ ...redis, flags: slowly, ready: /Server initialized/ });
      const store = await openStore(["--redis", again.url]);
      expect([await store.worldNames(), await store.warnings()]).toEqual([[], []]);
    });
  });
});
