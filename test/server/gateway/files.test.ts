import { describe, expect, onTestFinished, test } from "vitest";
import { startDrivenServer } from "../../support/driven-server.ts";
import { connect, join, joinAsTeacher, joinAsText, PASSWORD, TextPlayer } from "../../support/players.ts";
import { freePort } from "../../support/processes.ts";
import { finishSigningUp, telnetClient } from "./raw-client.ts";

const LINES = ["buy 1", "", "\tquit  ", `# ${"é ".repeat(1500)}`, "  .", "..", "edit b.py", ...Array(3000).fill("mow")];
const TEXT = `${LINES.join("\n")}\n`;

/** Its clock runs fast, since an `edit` waits a moment for the rest of a paste. */
async function start(...flags) {
  const server = await startDrivenServer(["--tick-ms", 0, ...flags]);
  const nudge = setInterval(() => void server.clock.advance(50), 10);
  onTestFinished(() => clearInterval(nudge));
  return server;
}

/** What Ada's file holds, given that none of her lines has been played. */
async function textOf({ url }, name = "a.py") {
  const ada = await join(url, "Ada");
  expect(ada.state).toMatchObject({ garden: { seeds: 0 }, lawns: { daysWorked: 0 } });
  return (await ada.request({ load: name })).file?.text;
}

const inFrames = (player, lines) => lines.forEach((line) => player.socket.send(line));
const inOneFrame = (player, lines) => player.socket.send(lines.join("\n"));

describe("in JSON", () => {
  test("the largest file of any characters goes in and comes back, beside an open question", async () => {
    const ada = await join((await start()).url, "Ada");
    const { edit } = await ada.type("edit a.py");
    await ada.type("teacher");
    const text = "\x01".repeat(32 * 1024);
    const { saved, ask } = await ada.request({ save: { ...edit, text } });
    expect(ask).toBe("key");
    expect((await ada.request({ save: { ...edit, text: "stale" } })).code).toBe("file_changed");
    expect((await ada.request({ save: { name: "a.py", text: "x".repeat(100_000) } })).code).toBe("over_limit");
    expect((await ada.request({ save: { name: "a.py" } })).text).toMatch(/"name" and a "text"/);
    expect((await ada.request({ load: "a.py" })).file).toEqual({ name: "a.py", text, version: saved.version });
  });

  test("files need a player, and large saves use up the rate limit sooner", async () => {
    const { url } = await startDrivenServer(["--tick-ms", 0]);
    expect((await (await connect(url)).request({ load: "a.py" })).code).toBe("not_allowed");
    const ada = await join(url, "Ada");
    const frame = JSON.stringify({ id: 0, save: { name: "a.py", text: "x".repeat(32_000) } });
    inFrames(ada, Array(20).fill(frame));
    expect((await ada.next(({ code }) => code)).code).toBe("rate_limited");
  });
});

describe.each([
  ["many frames", inFrames],
  ["one frame", inOneFrame],
])("a paste in %s", (_name, paste) => {
  test("is saved exactly, with the sign-in before it and a command after", async () => {
    const server = await start();
    const ada = await connect(server.url, TextPlayer);
    paste(ada, ["Ada", PASSWORD, "edit a.py", ...LINES, ".", "files"]);
    await ada.hears(/a\.py +3007 lines/);
    expect(await textOf(server)).toBe(TEXT);
  });

  test("runs no line after a refusal, a cancel or too much text", async () => {
    const server = await start();
    const ada = await joinAsText(server.url, "Ada");
    paste(ada, ["edit a.py", "kept", ".", "edit ../x", ...LINES, ".", "edit a.py", "buy 1", ":cancel"]);
    await ada.hears(/slash/);
    await ada.hears(/neither saved nor run/);
    await ada.hears(/stays as it was/);
    paste(ada, ["edit a.py", "x".repeat(70_000), "buy 1", "."]);
    await ada.hears(/32 KiB/);
    ada.forgetUnread();
    paste(ada, ["edit", "buy 1", "."]);
    await ada.hears(/neither saved nor run/);
    expect(await textOf(server)).toBe("kept\n");
  });

  test("that comes after the file has opened is saved exactly", async () => {
    const server = await start();
    const ada = await joinAsText(server.url, "Ada");
    paste(ada, ["edit a.py"]);
    await ada.hears(/only a dot/);
    paste(ada, [...LINES, "."]);
    await ada.hears(/Saved/);
    expect(await textOf(server)).toBe(TEXT);
  });
});

test("lines that wait behind an alias for edit are the file's", async () => {
  const server = await start();
  const ada = await joinAsText(server.url, "Ada");
  await ada.type("alias ee edit a.py");
  inOneFrame(ada, ["ee", ...LINES.slice(0, 9), "."]);
  await ada.hears(/Saved/);
  expect(await textOf(server)).toBe(`${LINES.slice(0, 9).join("\n")}\n`);
});

test.each([
  ["2", "a\r\nnew\n  lines\nc", /in place of line 2\./],
  ["line 1", "new\n  lines\nb\r\nc", /in place of line 1\./],
  ["2-3", "a\r\nnew\n  lines\n", /lines 2 to 3/],
  ["end", "a\r\nb\r\nc\nnew\n  lines\n", /add at the end/],
])("edit a.py %s takes only those lines, and the rest stay exactly", async (part, text, asks) => {
  const server = await start();
  await (await join(server.url, "Ada")).request({ save: { name: "a.py", text: "a\r\nb\r\nc" } });
  const ada = await joinAsText(server.url, "Ada");
  inFrames(ada, [`edit a.py ${part}`, "new", "  lines", "."]);
  await ada.hears(/Saved/);
  expect(ada.frames.join()).toContain("  2| b\n");
  expect(ada.frames.join()).toMatch(asks);
  expect(await textOf(server)).toBe(text);
});

test("a refused edit that came alone leaves the next command to run", async () => {
  const ada = await joinAsText((await start()).url, "Ada");
  expect(await ada.type("edit ../x")).toMatch(/slash/);
  expect(await ada.type("files")).toMatch(/no files/);
});

test("talk and mornings wait until the file is done, and a dropped link saves nothing", async () => {
  const server = await start();
  const [ada, teacher] = [await joinAsText(server.url, "Ada"), await joinAsTeacher(server.url)];
  inFrames(ada, ["edit a.py", "one"]);
  await ada.hears(/only a dot/);
  await teacher.type("say hello", "step");
  inFrames(ada, ["help"]);
  await ada.hears(/That line went into a\.py/);
  expect(ada.frames.join()).not.toMatch(/hello/);
  inFrames(ada, ["."]);
  await ada.hears(/Saved/);
  expect(ada.frames.join()).toMatch(/hello.*Saved/s);
  inFrames(ada, ["edit a.py", "half"]);
  await ada.hears(/You open/);
  ada.socket.terminate();
  expect(await textOf(server)).toBe("one\nhelp\n");
});

test("telnet takes a paste exactly, and shows it unwrapped", async () => {
  const port = await freePort();
  const server = await start("--telnet-port", port);
  const ada = await telnetClient(port, 40);
  await ada.type("Ada");
  await finishSigningUp(ada);
  ada.send(["edit a.py", ...LINES, ".", ""].join("\r\n"));
  await ada.sees(/Saved.*<GA>$/s);
  expect(await ada.type("show a.py")).toContain(LINES.join("\r\n"));
  expect(await textOf(server)).toBe(TEXT);
});
