import { describe, expect, test } from "vitest";
import { connect, join, joinAsTeacher, PASSWORD } from "../../support/players.ts";
import { TEACHER_KEY } from "../../support/processes.ts";
import { lacks } from "../../support/programs.ts";
import { press, shown, signUp, stored, type, typed, useBrowser } from "./browser.ts";
import { networkTo } from "./network.ts";
import { useWorlds } from "./worlds.ts";

/** Without the port and the nonce, which are random, and could spell what a test looks for. */
const markup = async (page) => (await page.content()).replaceAll(/127\.0\.0\.1:\d+|(?<=nonce" content=")[^"]+/g, "");

/** All that somebody at the page could get from it, with the keys that bring text back. */
async function traces(page) {
  let seen = (await markup(page)) + (await stored(page));
  for (const key of ["Control+z", "Control+y", "ArrowUp", "ArrowDown"].flatMap((each) => Array(8).fill(each))) {
    await page.keyboard.press(key);
    seen += await page.inputValue("#line");
  }
  return seen;
}

const AS_IF_ALIASED = `{
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (frame) { send.call(this, frame.replace("toodle", "quit")); };
}`;

describe.skipIf(lacks("chromium"))("a shared computer on a weak network", () => {
  const open = useBrowser();
  const newWorld = useWorlds(16);

  async function arrive() {
    const server = newWorld();
    const network = await networkTo(server);
    const sent = [];
    const before = (page) =>
      page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
    const page = await open(network.http, { restarts: true, before });
    await shown(page, "#prompt").toBe("Name:");
    return { server, network, page, sent };
  }

  /** Ada has an older token elsewhere, and has said something private here. */
  async function adaPlays() {
    const scene = await arrive();
    const elsewhere = await join(scene.server.url, "Ada");
    await elsewhere.type("quit");
    await type(scene.page, "Ada", PASSWORD, "deposit 4321", "tell Bo my diary");
    await shown(scene.page, "#log").toMatch(/my diary\n+./);
    return { ...scene, olderToken: elsewhere.token };
  }

  async function expectNothingOfAda(page) {
    expect(await markup(page)).not.toMatch(/Ada|diary|432\d/);
    expect(await stored(page)).toBe('[{},{},""]');
    if (await page.isVisible("#again")) await press(page, "Play again");
    await shown(page, "#prompt").toBe("Name:");
    expect(await traces(page)).not.toMatch(/Ada|diary|432\d/);
    await signUp(page, "Cy");
    expect(await traces(page)).not.toMatch(/diary|432\d/);
  }

  /** Unlike resuming, `rejoin` with an older token signs nobody in, so it can be asked until the token is gone. */
  async function expectRevoked(server, token) {
    const codeOf = async () => (await (await connect(server.url)).request({ resume: token, rejoin: true })).code;
    await expect.poll(() => codeOf().catch(() => "still known")).toBe("bad_token");
  }

  test.each([
    ["quit", (page) => type(page, "quit")],
    [
      "a shortcut that only the server reads as quit",
      (page) => page.evaluate(AS_IF_ALIASED).then(() => type(page, "toodle")),
    ],
    ["the button, at an open question", (page) => type(page, "teacher").then(() => page.click("#sign-out"))],
  ])("leaving by %s cleans the page and revokes every token", async (_, leave) => {
    const { server, page, olderToken } = await adaPlays();
    await leave(page);
    await shown(page, "#log").toContain("You are signed out.");
    await expectRevoked(server, olderToken);
    await expectNothingOfAda(page);
  });

  test("after `quit` at a classic table, the page says that the town is still open, and signs out of it", async () => {
    const { server, page, olderToken } = await adaPlays();
    await press(page, "Classics");
    await page.getByRole("link", { name: "Chickens" }).click();
    await shown(page, "#prompt").toContain("Grubs");
    await type(page, "quit");
    await shown(page, ".warning").toContain("still signed in to the town");
    await press(page, "Sign out");
    await shown(page, "#log").toContain("You are signed out.");
    await expectRevoked(server, olderToken);
    await page.press("#to-town", "Enter");
    await shown(page, "#prompt").toBe("Name:");
    await expectNothingOfAda(page);
  });

  test("Back shows nothing of a student who has signed out on a later page", async () => {
    const { network, page } = await adaPlays();
    await page.goto(new URL("/classic/chickens", network.http).href);
    await page.click("#to-town");
    await shown(page, "#garden-purse").toBe("$4326");
    await type(page, "quit");
    await shown(page, "#log").toContain("You are signed out.");
    await Promise.all([page.waitForEvent("load"), page.evaluate("history.go(-2)")]);
    await shown(page, "#prompt").toBe("Name:");
    await expectNothingOfAda(page);
  });

  test("a tab that was closed while signed in asks for a name when it is reopened minutes later", async () => {
    const { page } = await adaPlays();
    await page.addInitScript("{ const { now } = Date; Date.now = () => now() + 120_000; }");
    await page.reload();
    await shown(page, "#prompt").toBe("Name:");
  });

  test("a closed tab that is restored after a quit in another asks for a name", async () => {
    const { network, page: first } = await adaPlays();
    const storage = await first.evaluate("JSON.stringify(sessionStorage)");
    await first.close();
    const second = await open(network.http);
    await shown(second, "#prompt").toBe("Name:");
    await type(second, "Ada", PASSWORD, "quit");
    await shown(second, "#log").toContain("You are signed out.");
    const restore = (page) => page.addInitScript(`Object.assign(sessionStorage, ${storage})`);
    const restored = await open(network.http, { before: restore });
    await shown(restored, ".refusal").toContain("no longer good");
    await shown(restored, "#prompt").toBe("Name:");
  });

  test.each(["cut", "silent"])("leaving while the link is %s works at once, and she stays out", async (state) => {
    const { server, network, page, olderToken } = await adaPlays();
    if (state === "cut") network.cut();
    else network.state = state;
    await type(page, "say diary");
    await page.fill("#line", "Log out.");
    await page.keyboard.press("Enter");
    await shown(page, "#log").toContain("You are signed out.");
    expect(await stored(page)).toBe('[{},{},""]');
    network.cut("working");
    await expectRevoked(server, olderToken);
    await expectNothingOfAda(page);
  });

  test("a token that is revoked during an outage leaves nothing for the next student", async () => {
    const { server, network, page } = await adaPlays();
    network.cut();
    await page.keyboard.type("more diary");
    await (await joinAsTeacher(server.url)).type("kick Ada");
    network.state = "working";
    await shown(page, "#prompt").toBe("Name:");
    await expectNothingOfAda(page);
  });

  test.each([
    ["a password", ["Ada"], "Choose a password:", "Name:"],
    ["the teacher key", ["Ada", PASSWORD, PASSWORD, "teacher"], "Teacher key:", "[0 $5] Command:"],
  ])("no part of %s is shown, sent or kept across a cut link", async (_, lines, question, after) => {
    const { network, page, sent } = await arrive();
    await type(page, ...lines);
    await shown(page, "#prompt").toBe(question);
    await page.keyboard.type("sunny");
    network.cut("working");
    await shown(page, ".notice").toContain("Connected again.");
    await page.keyboard.type("tulip");
    expect(await page.getAttribute("#line", "type")).toBe("password");
    await page.keyboard.press("Enter");
    await shown(page, "#prompt").toBe(after);
    await typed(page).toBe("");
    expect((await traces(page)) + sent.join()).not.toMatch(/sunny|tulip/);
  });

  test("a key that is typed ahead of a question that never comes is hidden too", async () => {
    const { network, page, sent } = await arrive();
    await signUp(page, "Ada");
    network.state = "silent";
    await type(page, "teacher");
    await page.keyboard.type(TEACHER_KEY.slice(0, 5));
    network.cut("working");
    await shown(page, ".notice").toContain("Connected again.");
    await type(page, TEACHER_KEY.slice(5));
    await shown(page, "#prompt").toMatch(/Command:$/);
    expect((await traces(page)) + sent.join()).not.toContain(TEACHER_KEY.slice(5));
  });

  test("a network that blocks WebSockets is told apart from a server that is down", async () => {
    const { network, page } = await arrive();
    let sockets = 0;
    page.on("websocket", () => sockets++);
    network.cut();
    await page.waitForEvent("requestfailed");
    await shown(page, "#trouble").toContain("not answering");
    expect(sockets).toBe(0);
    network.state = "no WebSockets";
    await shown(page, "#trouble").toContain("blocks WebSockets");
    await page.reload();
    await shown(page, ".warning").toContain("blocks WebSockets");
    await page.goto(`${network.http}/board`);
    await shown(page, "#trouble").toContain("blocks WebSockets");
  });
});
