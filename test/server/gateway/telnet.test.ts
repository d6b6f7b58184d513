import fc from "fast-check";
import stringWidth from "string-width";
import { describe, expect, test } from "vitest";
import { startDrivenServer } from "../../support/driven-server.ts";
import { join, PASSWORD } from "../../support/players.ts";
import { freePort } from "../../support/processes.ts";
import {
  DO,
  DONT,
  ECHO,
  finishSigningUp,
  IAC,
  NAWS,
  rawClient,
  SB,
  SE,
  telnetClient,
  WILL,
  windowOf,
  WONT,
} from "./raw-client.ts";

async function startTelnet(...flags) {
  const port = await freePort();
  return { ...(await startDrivenServer(["--telnet-port", port, "--tick-ms", 0, ...flags])), port };
}

async function joinByTelnet(port, name, columns?) {
  const client = await telnetClient(port, columns);
  await client.type(name);
  await finishSigningUp(client);
  return client;
}

describe("playing", () => {
  test("a player signs up with the password hidden, talks with the others, and quits", async () => {
    const { port, url } = await startTelnet();
    const bob = await join(url, "Bob");
    const jose = await telnetClient(port);
    expect(jose.greeting).toMatch(/^<DO 31><WILL 25><WILL 42><WILL 201>This is Zuckerville\..*\r\nName: <GA>$/);
    expect(await jose.type("José")).toMatch(/^<WILL 1>José is a new name.*\r\nChoose a password: <GA>$/s);
    expect(await jose.type("short")).toMatch(/^\r\nA password has/);
    expect(await finishSigningUp(jose)).toMatch(/^<WONT 1>\r\nWelcome to Zuckerville/);
    expect(await jose.type("buy 2")).toBe("You bought 2 seeds.\r\n[0 $3] Command: <GA>");
    await bob.type("say 你好");
    expect(await jose.sees(/你好.*\r\n$/)).toMatch(/^\r\nBob says/);
    expect(await jose.type("teacher")).toBe("<WILL 1>Teacher key: <GA>");
    expect(await jose.type("")).toMatch(/^<WONT 1>\r\nNothing was changed/);
    jose.send("quit\r\n");
    expect(await jose.closed).toMatch(/Goodbye!\r\n$/);
    await bob.hears(/José leaves town/);
  });

  test("a new password that the client hides is typed twice, and a slip chooses none", async () => {
    const { port, url } = await startTelnet();
    const ada = await telnetClient(port);
    await ada.type("Ada");
    ada.send([IAC, DO, ECHO]);
    expect(await ada.type("corect horse")).toBe("\r\nType it again: <GA>");
    expect(await ada.type(PASSWORD)).toMatch(/^\r\nThose two did not match.*\r\nChoose a password: <GA>$/);
    await ada.type(PASSWORD);
    await finishSigningUp(ada);
    await ada.type("password");
    ada.send([IAC, DO, ECHO]);
    expect(await ada.type(PASSWORD)).toMatch(/Choose a password: <GA>$/);
    expect(await ada.type("a new one")).toMatch(/Type it again: <GA>$/);
    expect(await ada.type("a new one")).toMatch(/^<WONT 1>\r\nYour password is changed/);
    expect((await join(url, "Ada", { password: "a new one" })).welcome.text).toMatch(/^Welcome back/);
  });

  test("Interrupt drops the half-typed line, and prompts again", async () => {
    const ada = await joinByTelnet((await startTelnet()).port, "Ada");
    ada.send([...Buffer.from("say oops"), IAC, 244]);
    expect(await ada.sees(/<GA>$/)).toBe("\r\n[0 $5] Command: <GA>");
    expect(await ada.type("buy 1")).toMatch(/^You bought 1 seed/);
  });

  test("lines are wrapped to the window, also after it is resized", async () => {
    const ada = await joinByTelnet((await startTelnet()).port, "Ada", 40);
    const widest = (text) =>
      Math.max(
        ...text
          .replaceAll(/<.*?>/g, "")
          .split("\r\n")
          .map((row) => stringWidth(row)),
      );
    expect(widest(ada.greeting + "\r\n" + (await ada.type("help")))).toBeLessThan(40);
    expect(widest(await ada.type(`say ${"語".repeat(60)}`))).toBeOneOf([38, 39]);
    ada.send(windowOf(25));
    expect(widest(await ada.type(`say ${"x".repeat(60)}`))).toBe(24);
  });

  test("a client that speaks no telnet is greeted after a moment, and may type ahead", async () => {
    const server = await startTelnet();
    const [waiting, hasty] = [await rawClient(server.port), await rawClient(server.port)];
    hasty.send(`Ada\n${PASSWORD}\nbuy 1\nquit\n`);
    expect(await hasty.closed).toMatch(/Command: \r\n.*You bought 1 seed\..*Goodbye!/s);
    await server.advance(300);
    expect(await waiting.sees(/Name: $/)).toMatch(/^<DO 31>This is [ -~\r\n]*$/);
  });

  test("with several worlds it asks which, once", async () => {
    const { port, url } = await startTelnet("--world", "elm", "--world", "oak");
    const ada = await telnetClient(port);
    expect(ada.greeting).toMatch(/elm or oak.*\r\nWorld: <GA>$/);
    expect(await ada.type("ash")).toMatch(/no world called "ash".*\r\nWorld: <GA>$/);
    expect(await ada.type(" Oak ")).toMatch(/Name: <GA>$/);
    await ada.type("Ada");
    expect(await ada.type("")).toMatch(/Name: <GA>$/);
    ada.send(`Ada\r\n${PASSWORD}\r\n`);
    await ada.sees(/Command: /);
    const bob = await telnetClient(port);
    bob.send(`\r\nBob\r\n${PASSWORD}\r\n`);
    await bob.sees(/Command: /);
    expect((await (await join(`${url}/w/oak`, "Cy")).type("who")).text).toMatch(/^2 players[^]*Ada/);
    expect((await (await join(url, "Cy")).type("who")).text).toMatch(/^2 players[^]*Bob/);
  });

  test("options that we do not have are refused, and refusals are not answered", async () => {
    const ada = await telnetClient((await startTelnet()).port);
    ada.send([IAC, WILL, 24, IAC, DO, 86, IAC, DO, ECHO, IAC, DONT, 86, IAC, WONT, 24]);
    expect(await ada.type("Ada")).toMatch(/^<DONT 24><WONT 86><WONT 1><WILL 1>Ada/);
    ada.send([IAC, DO, ECHO]);
    expect(await ada.type("short")).not.toMatch(/<W/);
  });
});

describe("limits", () => {
  test.each([
    "POST / HTTP/1.1\r\nHost: x\r\n\r\n",
    `GET /${"a".repeat(5000)} HTTP/1.1\r\n\r\n`,
    "OPTIONS * HTTP/1.1\r\n\r\n",
    "PRI * HTTP/2.0\r\n\r\n",
    "\x16\x03\x01\r\n",
  ])("it hangs up on a browser's request, and runs none of it: %#", async (start) => {
    const { port, url } = await startTelnet();
    const page = await rawClient(port);
    page.send(`${start}Mallory\r\n${PASSWORD}\r\n`);
    expect(await page.closed).not.toMatch(/Name|password/);
    expect((await join(url, "Mallory")).welcome.text).toMatch(/^Welcome to/);
  });

  test("a long line and a long paste are refused as on a WebSocket", async () => {
    const server = await startTelnet();
    const ada = await joinByTelnet(server.port, "Ada");
    for (const length of [501, 100_000]) expect(await ada.type("buy 1".padEnd(length))).toMatch(/500 characters/);
    await server.advance(1000);
    ada.send([...Buffer.from("deposit 1\r\n".repeat(2000)), IAC, DO, 99]);
    await ada.sees(/<WONT 99>/);
    await server.advance(11_000);
    await ada.sees(/have \$305\b/);
    expect(ada.text.match(/Too many lines/g)).toHaveLength(1);
    expect(await ada.type("deposit 1")).toMatch(/have \$306\b/);
  });

  test("signing in and choosing a world have a deadline, which gives the echo back", async () => {
    const server = await startTelnet("--world", "elm", "--world", "oak");
    const [choosing, typing] = [await telnetClient(server.port), await telnetClient(server.port)];
    await typing.type("elm");
    await typing.type("Ada");
    server.clock.stall(600_000);
    await server.advance(0);
    expect(await choosing.closed).toMatch(/10 minutes/);
    expect(await typing.closed).toMatch(/10 minutes.*\r\n<WONT 1>$/);
  });

  test("it counts towards --max-connections, and is told of a shutdown", async () => {
    const server = await startTelnet("--max-connections", 1);
    const idle = await telnetClient(server.port);
    const ada = await joinByTelnet(server.port, "Ada");
    for (const extra of [idle, await rawClient(server.port)]) expect(await extra.closed).toMatch(/server is full/);
    await server.stop();
    expect(await ada.closed).toMatch(/shutting down/);
  });

  test("a telnet port that is taken stops the start with a sentence", async () => {
    const { port } = await startTelnet();
    await expect(startDrivenServer(["--telnet-port", port])).rejects.toThrow(/in use.*--telnet-port\.$/);
  });
});

describe("fuzzed", () => {
  test("no bytes hurt the server or another player", async () => {
    const { port, url, logs } = await startTelnet("--rate-limit", 0);
    const bob = await join(url, "Bob");
    const words = ["\r\n", "help", "say ", "password"].map((word) => [...Buffer.from(word)]);
    const gmcp = [
      [IAC, DO, 201],
      [IAC, SB, 42, 1],
      [IAC, SB, 201, ...Buffer.from("Core.Supports.Set ")],
    ];
    const marks = fc.constantFrom(
      [IAC],
      [IAC, SB, NAWS],
      [IAC, SE],
      [IAC, DO],
      [IAC, WILL],
      windowOf(1),
      ...gmcp,
      ...words,
    );
    const junk = fc.array(fc.oneof(marks, marks, fc.uint8Array({ maxLength: 4 })), { maxLength: 200, size: "max" });
    for (const [i, pieces] of fc.sample(junk, { seed: 23, numRuns: 40 }).entries()) {
      const client = await (i % 2 ? joinByTelnet(port, `Fuzz${i}`) : telnetClient(port));
      // These end any command that the junk left open, and ask for an answer that shows all was read.
      client.send([...pieces.flatMap((piece) => [...piece]), 0, 0, 0, IAC, SE, IAC, DO, 99]);
      await client.sees(/<WONT 99>/);
      client.socket.resetAndDestroy();
    }
    await expect.poll(async () => (await bob.type("who")).text).toMatch(/^1 player in town/);
    expect(logs.filter((line) => /"level":[456]0/.test(line))).toEqual([]);
  });
});
