import { encode } from "uqr";
import { describe, expect, test } from "vitest";
import { startDrivenServer } from "../../support/driven-server.ts";
import { join, joinAsTeacher } from "../../support/players.ts";
import { startServer, TEACHER_KEY, tempFolder } from "../../support/processes.ts";
import { lacks } from "../../support/programs.ts";
import {
  accessibilityFaults,
  alterFrames,
  LAPTOP,
  overflowing,
  PATIENT,
  PHONE,
  press,
  PROJECTOR,
  shown,
  type,
  useBrowser,
} from "./browser.ts";

const boardOf = (server) => `${server.http}/w/town/board`;

/** Which of the QR code's squares the browser paints dark. */
function paintedSquares(page) {
  return page.locator("#qr-dots").evaluate((dots) => {
    const side = [...Array(dots.ownerSVGElement.viewBox.baseVal.width).keys()];
    return side.map((y) => side.map((x) => dots.isPointInFill(new DOMPoint(x + 0.5, y + 0.5))));
  });
}

describe.skipIf(lacks("chromium"))("the board", PATIENT, () => {
  const open = useBrowser();

  test("it follows a farm from an empty town to the news, and carries no talk", async () => {
    const server = await startServer(["--tick-ms", 0]);
    let received = "";
    const listen = (page) =>
      page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => (received += payload)));
    const page = await open(boardOf(server), { before: listen });
    await shown(page, "#remark").toContain("No scores yet");
    await shown(page, "#address").toBe(`${server.http}/w/town`);
    expect(await accessibilityFaults(page)).toEqual([]);

    const [ada, bo] = [await join(server.url, "Ada"), await join(server.url, "Bo")];
    await bo.type("tell Ada rhubarb", "quit");
    await ada.type("farm start", "buy grubs", "sleep");
    await shown(page, "#day").toBe("Town day 2, Tuesday");
    await shown(page, "#leaders").toMatch(/Ada\s+1 day\s+\$89\.60/);
    await page.getByRole("img", { name: "Ada: $89.60 on day 1" }).locator("canvas").waitFor();

    while (ada.state.farm) await ada.type("sleep anyway");
    await shown(page, "#news").toContain("Ada's farm went bankrupt");
    await shown(page, "#leaders").toContain("bankrupt");
    expect(received).toContain("Ada");
    expect(received).not.toContain("rhubarb");
  });

  test("forty farms take turns, and the board fits every screen", async () => {
    const server = await startServer(["--tick-ms", 0, "--join-code", "a-long-join-code"]);
    const code = { code: "a-long-join-code" };
    const names = Array.from({ length: 40 }, (_, i) => `Farmer-with-name-${i + 10}`);
    const farmers = await Promise.all(names.map((name) => join(server.url, name, code)));
    const teacher = await joinAsTeacher(server.url, "Teach", code);
    await teacher.type("round start 5", "yes", "resume");
    await Promise.all(farmers.map((farmer, i) => farmer.type(`buy ${8 + i} grubs`, "sleep")));

    const page = await open(`${boardOf(server)}?code=${code.code}`, { ownClock: true });
    await shown(page, "#day").toBe("Day 2 of 5, Tuesday");
    await page.click("#hold");
    const seen = new Set();
    for (let turn = 0; turn < 3; turn++) {
      for (const name of await page.locator(".name").allTextContents()) seen.add(name);
      await page.dispatchEvent("#next", "click");
    }
    expect(seen).toEqual(new Set(names));

    const held = await page.innerText("#page");
    await page.clock.fastForward(8000);
    expect(await page.innerText("#page")).toBe(held);
    await press(page, "Hold");
    await page.clock.fastForward(8000);
    await shown(page, "#page").not.toBe(held);

    for (const { viewport } of [PROJECTOR, LAPTOP, { viewport: { width: 1024, height: 768 } }, PHONE]) {
      await page.setViewportSize(viewport);
      await expect.poll(() => overflowing(page, "main, section, .columns > div")).toEqual([]);
    }
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test("in a class of 200 everybody takes a turn, and no name is cut short", async () => {
    const names = Array.from({ length: 200 }, (_, i) => `${i % 2 ? "W".repeat(17) : "Maximiliana-Sofia"}${i + 100}`);
    const rows = names.map((name, i) => ({
      rank: i + 1,
      name,
      score: "15 days",
      detail: "$947.67",
      marks: ["traded", "bot"],
    }));
    const lists = [{ game: "farm", title: "Farms", rows, total: 200 }];
    const before = alterFrames((message) => ({ ...message, board: { ...message.board, lists } }));
    const page = await open(boardOf(await startDrivenServer()), { before, viewport: { width: 1280, height: 720 } });
    await page.click("#hold");
    const seen = new Set();
    for (let turn = 0; turn < 13; turn++) {
      for (const name of await page.locator(".name").allTextContents()) seen.add(name);
      await page.dispatchEvent("#next", "click");
    }
    expect(seen).toEqual(new Set(names));
    expect(
      await page.locator(".name").evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length),
    ).toBe(0);
    expect(await overflowing(page, "main, section, .columns > div")).toEqual([]);
  });

  test("a round ends in a podium and par, and the teacher can put up its debrief", async () => {
    const server = await startServer(["--tick-ms", 0]);
    const [ada, teacher] = [await join(server.url, "Ada"), await joinAsTeacher(server.url)];
    for (const name of ["Bo", "Cy"]) await join(server.url, name);
    const page = await open(boardOf(server), { before: (tab) => tab.emulateMedia({ reducedMotion: "reduce" }) });
    await teacher.type("round start 2 farm", "yes", "resume");
    await ada.type("sleep anyway");
    await teacher.type("step", "yes", "step", "yes");
    await shown(page, "#ending").toBe("Round 1 is over");
    await shown(page, "#podium").toMatch(/^Ada\s+1\s+2 days \$80\.50\s+Bo\s+and Cy\s+2\s/);
    await shown(page, "#par-line").toMatch(/best play found: \$[\d.]+ after 2 days/);
    expect(await accessibilityFaults(page)).toEqual([]);

    await teacher.type("board debrief");
    await shown(page, ".plan").toMatch(/2 Tue\s+nothing\s+\$80\.50\s+\$78\.70/);
    expect(await accessibilityFaults(page)).toEqual([]);
    await teacher.type("board all");
    await shown(page, "#heading").toBe("All time");
    await shown(page, "#ending, #podium").toBe("");
  });

  test("one that is handed the key by its opener stays up when a code is set, and shows it", async () => {
    const server = await startServer();
    const desk = await open(`${server.http}/w/town`);
    const opened = desk.waitForEvent("popup");
    await desk.evaluate((key) => {
      addEventListener("message", ({ source }) => source.postMessage(key));
      window.open("/w/town/board");
    }, TEACHER_KEY);
    const board = await opened;
    await shown(board, "#remark").toContain("No scores yet");
    const teacher = await joinAsTeacher(server.url);
    for (const code of ["tulip", "barley"]) {
      await teacher.type(`code ${code}`);
      await shown(board, "#join-code").toBe(code);
      await board.reload();
    }
  });

  test("it counts down between messages", async () => {
    const server = await startDrivenServer();
    await join(server.url, "Ada");
    await shown(await open(boardOf(server)), "#countdown").toMatch(/night in 0:[0-2]\d/i);
  });

  test("a locked board asks for the code, and again when the code changes", async () => {
    const server = await startServer(["--join-code", "clover"]);
    const page = await open(boardOf(server));
    await shown(page, "#gate").toContain("has a join code");
    expect(await page.getAttribute("#code", "type")).toBe("password");
    expect(await accessibilityFaults(page)).toEqual([]);
    await type(page, "thistle");
    await shown(page, "#gate").toContain("neither the join code nor the teacher key");
    await type(page, "clover");
    await shown(page, "#join-code").toBe("clover");
    await page.reload();
    await shown(page, "#join-code").toBe("clover");

    await (await joinAsTeacher(server.url, "Teach", { code: "clover" })).type("code barley");
    await shown(page, "#gate").toMatch(/join code/);
    expect(await page.isVisible("#board")).toBe(false);
  });

  test("the teacher key opens it, is never shown or stored, and still works after a restart", async () => {
    const flags = ["--join-code", "clover", "--data", tempFolder()];
    const server = await startServer(flags);
    const page = await open(`${boardOf(server)}?code=${TEACHER_KEY}`, { restarts: true });
    await shown(page, "#join-code").toBe("clover");
    expect(page.url()).toBe(boardOf(server));
    const stored = await page.evaluate("JSON.stringify([localStorage, sessionStorage])");
    expect((await page.content()) + stored).not.toContain(TEACHER_KEY);

    await server.kill();
    await shown(page, "#trouble").toContain("not answering");
    await join((await startServer([...flags, "--port", server.port])).url, "Ada", { code: "clover" });
    await shown(page, "#summary").toContain("1 here");
    await shown(page, "#trouble").toBe("");
  });

  test("opened on the server's own computer, it gives the address that the class can reach", async () => {
    const server = await startServer();
    const before = alterFrames((message) => ({ ...message, lanHost: "192.0.2.7" }));
    const page = await open(boardOf(server), { before });
    const address = `http://192.0.2.7:${server.port}/w/town`;
    await shown(page, "#address").toBe(address);
    expect(await paintedSquares(page)).toEqual(encode(address, { border: 3 }).data);
  });

  test("news made of HTML stays text", async () => {
    const before = alterFrames((message) => ({ ...message, board: { ...message.board, news: ["<b>Eggs</b>"] } }));
    await shown(await open(boardOf(await startServer()), { before }), "#news").toBe("<b>Eggs</b>");
  });
});
