import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join as joinPath } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { addressesOf } from "../../../server/gateway/client.ts";
import { Guests } from "../../../server/gateway/guests.ts";
import { HttpConnections } from "../../../server/gateway/http/connections.ts";
import { ManualClock } from "../../support/clock.ts";
import { startDrivenServer } from "../../support/driven-server.ts";
import { connect, join, PASSWORD, TextPlayer } from "../../support/players.ts";
import { run, TEACHER_KEY, tempFolder } from "../../support/processes.ts";
import { lacks } from "../../support/programs.ts";
import { rawClient } from "./raw-client.ts";

const from = (address) => ({ headers: { "x-forwarded-for": address } });
const isOpen = ({ socket }) => (socket.ping(), once(socket, "pong").then(() => true));

async function pass(server, minutes) {
  server.clock.stall(minutes * 60_000);
  await server.advance(0);
}

describe("deadlines", () => {
  test("a table is cleared after 30 minutes with no move", async () => {
    const server = await startDrivenServer(["--tick-ms", 0]);
    const url = `${server.url}/classic/zuckerville`;
    const [idle, busy] = [await connect(url, TextPlayer), await connect(url, TextPlayer)];
    await pass(server, 29);
    await busy.type("wait");
    await pass(server, 1);
    expect(await idle.closed).toBe(1000);
    expect(idle.frames.at(-1)).toMatch(/30 minutes/);
    expect(await isOpen(busy)).toBe(true);
  });

  test("a locked board waits 10 minutes, and an open one stays, also when the code changes", async () => {
    const server = await startDrivenServer(["--tick-ms", 0, "--join-code", "tulip"]);
    const url = `${server.url}/w/town/board`;
    const [locked, open] = [await connect(url, TextPlayer), await connect(url, TextPlayer)];
    open.socket.send("tulip");
    await open.hears(/"type":"board"/);
    await pass(server, 10);
    expect(await locked.closed).toBe(1000);
    expect(locked.frames.at(-1)).toMatch(/10 minutes/);
    await (await join(server.url, "Teach", { code: "tulip" })).type("teacher", TEACHER_KEY, "code daisy");
    await server.advance(500);
    await open.hears(/"signUps":"with a new code"/);
    await pass(server, 10);
    expect(await isOpen(open)).toBe(true);
    expect(open.frames.join()).not.toContain("daisy");
  });

  test("a connection has 30 seconds to make a request, and a WebSocket is left alone", async () => {
    const server = await startDrivenServer(["--tick-ms", 0]);
    const { port } = new URL(server.http);
    const [silent, slow] = [await rawClient(port), await rawClient(port)];
    slow.send("GET / HTTP/1.1\r\nHo");
    const ada = await join(server.url, "Ada");
    await pass(server, 0.5);
    expect(await silent.closed).toMatch(/^HTTP\/1.1 408.*open this address in a browser/s);
    expect(await slow.closed).toBe("");
    expect((await ada.type("time")).ok).toBe(true);
  });

  test.skipIf(lacks("openssl"))("so has one that never starts its TLS", async () => {
    const [cert, key] = ["cert.pem", "key.pem"].map((name) => joinPath(tempFolder(), name));
    const subject = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"];
    await run("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", cert, ...subject]);
    const server = await startDrivenServer(["--tick-ms", 0, "--tls-cert", cert, "--tls-key", key]);
    const silent = await rawClient(new URL(server.http).port);
    const ada = await join(server.url, "Ada", { ca: readFileSync(cert) });
    await pass(server, 0.5);
    expect(await silent.closed).toBe("");
    expect((await ada.type("time")).ok).toBe(true);
  });
});

describe("making room", () => {
  test.each(["/", "/classic/chickens", "/w/town/board"])(
    "the oldest idler at %s goes, from the address that holds most",
    async (path) => {
      const { url } = await startDrivenServer(["--max-connections", 5]);
      const ada = await join(url, "Ada", from("10.0.0.9"));
      const bob = await connect(url, TextPlayer, from("10.0.0.2"));
      const idlers = [];
      for (let i = 0; i < 8; i++) idlers.push(await connect(url + path, TextPlayer, from("10.0.0.9")));
      const cy = await join(url, "Cy", from("10.0.0.3"));
      expect(await Promise.all(idlers.slice(0, 6).map(({ closed }) => closed))).toEqual(Array(6).fill(1013));
      expect(idlers[0].frames.at(-1)).toMatch(/server is full/);
      await Promise.all([ada, cy, ...idlers.slice(6)].map(isOpen));
      await bob.type("Bob");
      expect(await bob.type(PASSWORD)).toMatch(/^Welcome/);
    },
  );

  test("a board with the teacher key, and a player who resumed, keep their places", async () => {
    const { url } = await startDrivenServer(["--max-connections", 3, "--join-code", "tulip"]);
    const first = await join(url, "Ada", { code: "tulip" });
    const [projector, ada] = [await connect(`${url}/w/town/board`, TextPlayer), await connect(url)];
    projector.socket.send(TEACHER_KEY);
    await Promise.all([projector.hears(/"type":"board"/), ada.request({ resume: first.token }), first.closed]);
    const idler = await connect(url);
    await connect(url);
    expect(await idler.closed).toBe(1013);
    await Promise.all([projector, ada].map(isOpen));
  });

  test("forged addresses only divide up the forger's share", () => {
    const guests = new Guests();
    const gone = [];
    const arrive = (remoteAddress, forwarded) => {
      const socket = { remoteAddress };
      guests.add(socket, addressesOf(socket, forwarded), () => gone.push(remoteAddress));
    };
    for (let i = 0; i < 3; i++) arrive("class");
    for (let i = 0; i < 9; i++) arrive("forger", i % 2 ? "class" : `10.0.0.${i}`);
    for (let i = 0; i < 6; i++) guests.makeRoom();
    expect(gone).toEqual(Array(6).fill("forger"));
  });

  test("connections that never upgrade are closed oldest first", async () => {
    const connections = new HttpConnections(new ManualClock(), () => 2, String);
    const server = createServer((socket) => connections.add(socket)).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    const clients = [];
    for (let i = 0; i < 5; i++) clients.push(await rawClient(server.address().port));
    await Promise.all(clients.slice(0, 3).map(({ closed }) => closed));
    expect(clients.map(({ socket }) => socket.destroyed)).toEqual([true, true, true, false, false]);
  });
});
