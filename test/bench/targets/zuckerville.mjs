import { readFileSync } from "node:fs";
import { join } from "node:path";
import { nameOf, signIn, TEACHER_KEY } from "../load/player.mjs";
import { closeSockets } from "../load/raw-socket.mjs";
import { launchServer, newFolder, removeFolder, runNode } from "../processes.mjs";
import { startRedis } from "./redis.mjs";

const START_ZUCKERDOLLARS = 5;
const CHEAP_PASSWORDS = ["--password-cost", 4];

/** Each player's stored garden and farm, by name. */
function playersIn(backup) {
  const lines = readFileSync(backup, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const records = new Map(lines.map(({ world, key, value }) => [`${world} ${key}`, value]));
  const accounts = lines.filter(({ key }) => key?.startsWith("account:"));
  return new Map(
    accounts.map(({ world, key, value: { name } }) => {
      const find = (kind) => records.get(`${world} ${key.replace("account", kind)}`);
      // An earlier commit may store format 1, where the games are parts of the player.
      const { garden = find("garden.player"), farm = find("farm.player")?.farm } = find("player");
      return [name, { garden, farm }];
    }),
  );
}

function deposit(player, protocol) {
  const purse = (count) => `You now have $${START_ZUCKERDOLLARS + count}`;
  return {
    frame: player.frame("deposit 1"),
    isRight:
      protocol === "text"
        ? (reply, count) => reply.startsWith(`${purse(count)}\n`)
        : (reply, count) => reply.includes('"ok":true') && reply.includes(`"${purse(count)}"`),
  };
}

/** `kind` is `redis` or `embedded`, `main` a build's main.js, and `earlier` its name unless it is the checkout's. */
export function zuckerville(kind, { main, earlier }) {
  async function start({ flags = [], passwordFlags = CHEAP_PASSWORDS, restore }) {
    const folder = newFolder();
    const redis = kind === "redis" ? await startRedis(folder) : undefined;
    const store = redis ? ["--redis", redis.url] : ["--data", folder];
    if (restore) await runNode([main, "restore", restore, ...store]);
    const always = ["--port", 0, "--rate-limit", 0, "--teacher-key", TEACHER_KEY];
    const server = await launchServer([main, ...always, ...store, ...passwordFlags, ...flags]);

    /** Nothing gets the chance to be saved late: the server is killed with -9, and then the store is read. */
    async function killAndBackUp(file) {
      const killed = server.kill();
      closeSockets(server.port);
      await killed;
      await runNode([main, "backup", file, ...store]);
      return file;
    }

    return {
      ...server,
      deposit,
      killAndBackUp,
      killAndReadPlayers: async () => playersIn(await killAndBackUp(join(folder, "backup.jsonl"))),
      redisCpuUs: redis && (() => redis.cpuUs()),
      join: (index, protocol = "text", path = "/") => signIn(server.port, nameOf(index), protocol, path),
      async get(path) {
        const headers = { authorization: `Bearer ${TEACHER_KEY}` };
        const response = await fetch(`http://127.0.0.1:${server.port}${path}`, { headers });
        if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
        return response.text();
      },
      async stop() {
        await server.kill();
        await redis?.stop();
        removeFolder(folder);
      },
    };
  }
  const label = `${kind === "redis" ? "Redis" : "Embedded"}${earlier ? `, ${earlier}` : ""}`;
  return { kind, label, main, earlier, saves: true, protocols: ["text", "json"], start };
}

/** The server's own count of its ticks, from `/metrics`. */
export async function tickCounts(server) {
  const lines = (await server.get("/metrics")).split("\n");
  const read = (name) => {
    const line = lines.find((each) => each.startsWith(`zuckerville_${name} `));
    if (!line) throw new Error(`/metrics has no ${name}.`);
    return Number(line.split(" ")[1]);
  };
  const ticks = read("ticks_total");
  return { ticks, missed: read("missed_ticks_total"), late: ticks - read('tick_lag_seconds_bucket{le="0.05"}') };
}
