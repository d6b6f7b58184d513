// oxlint-disable no-control-regex -- Colour is made of them.
import { expect, test } from "vitest";
import { startDrivenServer } from "../../support/driven-server.ts";
import { join } from "../../support/players.ts";
import { freePort } from "../../support/processes.ts";
import { DO, DONT, finishSigningUp, IAC, SB, SE, telnetClient, WILL } from "./raw-client.ts";

const [EOR, CHARSET, GMCP] = [25, 42, 201];
const sub = (option, text) => [IAC, SB, option, ...Buffer.from(text), IAC, SE];
const answers = (verb) => [EOR, CHARSET, GMCP].flatMap((option) => [IAC, verb, option]);

/** The GMCP messages in some output, by name. */
const dataIn = (text) =>
  Object.fromEntries(
    [...text.matchAll(/<SB 201 ([\w.]+) (\{.*?\})>/g)].map(([, name, json]) => [name, JSON.parse(json)]),
  );

/** Ada on telnet, who has not answered the offers yet, and Bob on a WebSocket. */
async function startTown() {
  const port = await freePort();
  const { url } = await startDrivenServer(["--telnet-port", port, "--tick-ms", 0, "--rate-limit", 0]);
  const bob = await join(url, "Bob");
  const ada = await telnetClient(port);
  await ada.type("Ada");
  await finishSigningUp(ada);
  /** Sends bytes, and resolves with all that they led to. */
  async function exchange(...bytes) {
    ada.send([...bytes.flat(), IAC, DO, 99]);
    return (await ada.sees(/<WONT 99>/)).replace("<WONT 99>", "");
  }
  return { ada, bob, exchange };
}

test("a plain telnet refuses the offers, and gets colour only by asking", async () => {
  const { ada, exchange } = await startTown();
  expect(await exchange(answers(DONT), sub(GMCP, "Core.Ping"))).toBe("");
  expect(await ada.type("say hi")).toBe("You say: hi\r\n[0 $5] Command: <GA>");
  await ada.type("set color on");
  expect(await ada.type("buy 99")).toMatch(/^\x1B\[31m.*\x1B\[0m\r\n\x1B\[1m\[0 \$5\] Command: \x1B\[0m<GA>$/s);
});

test("a MUD client gets colour, EOR and UTF-8, and can give each up", async () => {
  const { ada, bob, exchange } = await startTown();
  expect(await exchange([IAC, DO, EOR, IAC, DO, CHARSET, IAC, DO, EOR])).toBe("<SB 42 \x01;UTF-8>");
  expect(await exchange([IAC, WILL, CHARSET], sub(CHARSET, "\x01 ASCII utf-8"))).toBe("<DO 42><SB 42 \x02utf-8>");
  expect(await exchange(sub(CHARSET, "\x01;BIG5"))).toBe("<SB 42 \x03>");
  await bob.type("say hi");
  expect(await ada.sees(/hi.*\r\n/)).toBe("\r\n\x1B[36mBob says: hi\x1B[0m\r\n");
  expect(await ada.type("set colour off")).toMatch(/^Over telnet, colour is off\.\r\n\[0 \$5\] Command: <EOR>$/);
  expect(await exchange([IAC, DONT, EOR, IAC, DONT, EOR])).toBe("<WONT 25>");
  expect(await ada.type("buy 1")).toMatch(/Command: <GA>$/);
});

test("GMCP tells of the player and the room when they change, and the exits join up", async () => {
  const { ada, exchange } = await startTown();
  const first = dataIn(await exchange(answers(DO)));
  expect(first["Char.Name"]).toEqual({ name: "Ada", fullname: "Ada" });
  expect(first["Char.Vitals"]).toMatchObject({ zuckerdollars: 5, seeds: 0, farmCents: 0, lawnCents: 0 });
  const garden = first["Room.Info"];
  // Players' saved maps hold this number.
  expect(garden).toMatchObject({ num: 1_001_098_362, area: "Zuckerville" });
  expect(dataIn(await ada.type("buy 2"))).toEqual({
    "Char.Vitals": { ...first["Char.Vitals"], zuckerdollars: 3, seeds: 2 },
  });
  const square = dataIn(await ada.type("s"))["Room.Info"];
  expect([square.num, square.exits.n]).toEqual([garden.exits.s, garden.num]);
  expect(dataIn(await ada.type("time"))).toEqual({});
});

test("Core.Supports chooses the messages, and Core.Ping is answered", async () => {
  const { ada, exchange } = await startTown();
  await exchange(answers(DO), sub(GMCP, 'Core.Hello { "client": "Mudlet", "version": "4.19.1"}'));
  await exchange(sub(GMCP, 'Core.Supports.Set [ "Char 1", "Char.Skills 1", "IRE.Rift 1"]'));
  expect(Object.keys(dataIn(await ada.type("buy 1; s; say hi")))).toEqual(["Char.Vitals"]);
  expect(await exchange(sub(GMCP, "Core.Supports.Set {"), sub(GMCP, "Core.Ping 120"))).toBe("<SB 201 Core.Ping>");
  const added = await exchange(sub(GMCP, 'core.supports.add ["room 1"]'), sub(GMCP, 'Core.Supports.Remove ["Char"]'));
  expect(dataIn(added)).toEqual({ "Room.Info": expect.objectContaining({ name: expect.stringMatching(/square/) }) });
  expect(Object.keys(dataIn(await ada.type("buy 1 seed; n")))).toEqual(["Room.Info"]);
});

test("talk comes on a channel too, unless it is ignored, and carries no codes", async () => {
  const { ada, bob, exchange } = await startTown();
  await exchange(answers(DO));
  const talk = async () => dataIn(await ada.sees(/Comm\.Channel.*\}>/))["Comm.Channel.Text"];
  await bob.type("chat \x1B[2J\x9B1mÿù\x07 hi");
  expect(await talk()).toEqual({ channel: "chat", talker: "Bob", text: "Bob chats: [2J1mÿù hi" });
  ada.send([...Buffer.from("tell Bob a"), IAC, IAC, 249, ...Buffer.from("\x1B[5mb\r\n")]);
  expect(await talk()).toEqual({ channel: "tell", talker: "Ada", text: "You tell Bob: a\uFFFD\uFFFDb" });
  await ada.type("ignore Bob");
  await bob.type("say psst");
  expect(await ada.type("time")).not.toMatch(/psst/);
});
