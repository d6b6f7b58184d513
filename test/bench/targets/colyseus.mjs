import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { frameOf, OPCODE, RawSocket } from "../load/raw-socket.mjs";
import { launchServer, newFolder } from "../processes.mjs";
import { startRedis } from "./redis.mjs";

const FOLDER = fileURLToPath(new URL("../colyseus", import.meta.url));

/** A Colyseus message starts with one of these bytes. The rest is MessagePack. */
const [JOIN_ROOM, ROOM_DATA] = [10, 13];
const SHORT_STRING = 0xa0;

const DEPOSIT = {
  frame: frameOf([ROOM_DATA, SHORT_STRING | "deposit".length, ...Buffer.from("deposit"), 1], OPCODE.binary),
  isRight: (reply, count) => reply.endsWith(`You now have $${count}`),
};

/** Installs it on first use, or when another version is wanted. Returns the version. */
export function installColyseus() {
  const read = (file) => JSON.parse(readFileSync(file, "utf8"));
  const wanted = read(join(FOLDER, "package.json")).dependencies["@colyseus/core"];
  const installed = join(FOLDER, "node_modules/@colyseus/core/package.json");
  if (!existsSync(installed) || read(installed).version !== wanted) {
    console.error(`Installing Colyseus in ${FOLDER}`);
    execSync("npm ci --ignore-scripts --no-audit --no-fund", { cwd: FOLDER, stdio: ["ignore", 2, 2] });
  }
  return wanted;
}

async function joinRoom(port) {
  const response = await fetch(`http://127.0.0.1:${port}/matchmake/join/town`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: "{}",
  });
  if (!response.ok) throw new Error(`Colyseus gave no seat: ${await response.text()}`);
  const { processId, roomId, sessionId } = await response.json();
  const socket = new RawSocket(port, { path: `/${processId}/${roomId}?sessionId=${sessionId}` });
  const greeting = await socket.nextReply();
  if (greeting.charCodeAt(0) !== JOIN_ROOM) throw new Error(`Colyseus refused a seat: ${greeting}`);
  socket.send(frameOf([JOIN_ROOM], OPCODE.binary));
  return socket;
}

export function colyseus(version, isSaving) {
  return {
    kind: isSaving ? "colyseus-redis" : "colyseus",
    label: isSaving ? "Colyseus on Redis" : "Colyseus",
    version,
    protocols: ["msgpack"],
    async start() {
      const redis = isSaving ? await startRedis(newFolder()) : undefined;
      const server = await launchServer([join(FOLDER, "server.mjs"), ...(redis ? [redis.url] : [])]);
      return {
        ...server,
        join: () => joinRoom(server.port),
        deposit: () => DEPOSIT,
        redisCpuUs: redis && (() => redis.cpuUs()),
        async stop() {
          await server.kill();
          await redis?.stop();
        },
      };
    },
  };
}
