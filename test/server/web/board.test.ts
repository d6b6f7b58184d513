import { encode } from "uqr";
import { describe, expect, test } from "vitest";
import { join, joinAsTeacher } from "../../support/players.ts";
import { startServer, TEACHER_KEY, tempFolder } from "../../support/processes.ts";
import { lacks } from "../../support/programs.ts";
import {
  accessibilityFaults,
  alterFrames,
  LAPTOP,
  overflowing,
  PHONE,
  press,
  PROJECTOR,
  shown,
  stored,
  type,
  useBrowser,
} from "./browser.ts";
import { useWorlds } from "./worlds.ts";

const boardOf = ({ http, name }) => (name ? `${http}/board` : `${http}/w/town/board`);

/** Which of the QR code's squares the browser paints dark. */
function paintedSquares(page) {
  return page.locator("#qr-dots").evaluate((dots) => {
    const side = [...Array(dots.ownerSVGElement.viewBox.baseVal.width).keys()];
    return side.map((y) => side.map((x) => dots.isPointInFill(new DOMPoint(x + 0.5, y + 0.5))));
  });
}

describe.skipIf(lacks("chromium"))("the board", () => {
  const open = useBrowser();
  const newWorld = useWorlds(14);

  async function worldWithCode(code) {
    const server = newWorld();
    const teacher = await joinAsTeacher(server.url);
    await teacher.type(`code ${code}`);
    return { server, teacher };
  }

  test("it follows a farm from an empty town to the news, and carries no talk", async () => {
    const server = newWorld();
    let received = "";
    const listen = (page) =>
      page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => (received += payload)));
    const page = await open(boardOf(server), { before: listen });
    await shown(page, "#remark").toContain("No scores yet");
    await shown(page, "#address").toBe(server.http);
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
    const { server, teacher } = await worldWithCode("a-long-join-code");
    const code = { code: "a-long-join-code" };
    const names = Array.from({ length: 40 }, (_, i) => `Farmer-with-name-${i + 10}`);
    const farmers = await Promise.all(names.map((name) => join(server.url, name, code)));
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
    const page = await open(boardOf(newWorld()), { before, viewport: { width: 1280, height: 720 } });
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
    const server = newWorld();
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

    await teacher.type("pause");
    await shown(page, "#countdown").toBe("Paused");

    await teacher.type("board debrief");
    await shown(page, "#countdown").toBe("Paused");
    await shown(page, ".plan").toMatch(/2 Tue\s+nothing\s+\$80\.50\s+\$78\.70/);
    expect(await overflowing(page, "#sky")).toEqual([]);
    expect(await accessibilityFaults(page)).toEqual([]);
    await teacher.type("board all");
    await shown(page, "#heading").toBe("All time");
    await shown(page, "#ending, #podium").toBe("");
  });

  test("one that is handed the key by its opener stays up when a code is set, and shows it", async () => {
    const server = newWorld();
    const desk = await open(server.http);
    const opened = desk.waitForEvent("popup");
    await desk.evaluate((key) => {
      addEventListener("message", ({ source }) => source.postMessage(key));
      window.open(`${location.pathname}/board`);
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
    const server = newWorld();
    await (await joinAsTeacher(server.url)).type("pace 30 minutes");
    const page = await open(boardOf(server), { ownClock: true });
    await shown(page, "#countdown").toMatch(/night in 30:00/i);
    await page.clock.fastForward(125_000);
    await shown(page, "#countdown").toMatch(/night in 28:00/i);
  });

  test("a locked board asks for the code, and stays up when that changes, but never learns the new one", async () => {
    const { server, teacher } = await worldWithCode("clover");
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

    await teacher.type("code barley");
    await shown(page, ".join").toContain("Ask your teacher for the join code.");
    await join(server.url, "Ada", { code: "barley" });
    await shown(page, "#summary").toContain("2 here");
    expect((await page.content()) + (await stored(page))).not.toMatch(/clover|barley/);
    await page.reload();
    await shown(page, "#gate").toMatch(/join code/);
    expect(await page.isVisible("#board")).toBe(false);
  });

  test("the teacher key opens it, is never shown or stored, and still works after a restart", async () => {
    const flags = ["--join-code", "clover", "--data", tempFolder()];
    const server = await startServer(flags);
    const page = await open(`${boardOf(server)}?code=${TEACHER_KEY}`, { restarts: true });
    await shown(page, "#join-code").toBe("clover");
    expect(page.url()).toBe(boardOf(server));
    expect((await page.content()) + (await stored(page))).not.toContain(TEACHER_KEY);

    await server.kill();
    await shown(page, "#trouble").toContain("not answering");
    await join((await startServer([...flags, "--port", server.port])).url, "Ada", { code: "clover" });
    await shown(page, "#summary").toContain("1 here");
    await shown(page, "#trouble").toBe("");
  });

  test("opened on the server's own computer, it gives the address that the class can reach", async () => {
    const server = newWorld();
    const before = alterFrames((message) => ({ ...message, lanHost: "192.0.2.7" }));
    const page = await open(boardOf(server), { before });
    const address = `http://192.0.2.7:${new URL(server.http).port}/w/${server.name}`;
    await shown(page, "#address").toBe(address);
    expect(await paintedSquares(page)).toEqual(encode(address, { border: 3 }).data);
  });

  test("it invites nobody to sign up while sign-ups are closed", async () => {
    const { server, teacher } = await worldWithCode("clover");
    const page = await open(`${boardOf(server)}?code=clover`);
    await shown(page, ".join").toMatch(/Move to town.*clover/s);
    await teacher.type("lock");
    await shown(page, ".join").toContain("Sign-ups are closed.");
    await shown(page, ".join").not.toMatch(/Move to town|clover/);
  });

  test("every announcement is there whole, whatever else is on show", async () => {
    const server = newWorld();
    const [teacher] = [await joinAsTeacher(server.url), await join(server.url, "Ada")];
    const page = await open(boardOf(server), { viewport: { width: 1280, height: 720 } });
    const long = "Wash your hands. ".repeat(28).trim();
    await teacher.type("announce First", `announce ${long}`);
    const round = ["round start 2 farm", "yes", "resume", "step", "yes", "step", "yes"];
    for (const [heading, lines] of Object.entries({ "All time": [], final: round, debrief: ["board debrief"] })) {
      await teacher.type(...lines);
      await shown(page, "#heading").toContain(heading);
      await shown(page, "#announcements").toBe(`Teach announces: ${long}\nTeach announces: First`);
      await expect.poll(() => overflowing(page, "html, main, section, #announcements")).toEqual([]);
    }
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test("the chart draws no line but a farm's own, to the name of one that ended early", async () => {
    const chart = [
      { name: "Ada", days: [1, 2, 3, 4], balancesCents: [9000, 9500, 9900, 12_000] },
      { name: "Bo", days: [1, 2], balancesCents: [8000, 3000] },
    ];
    const before = alterFrames((message) => ({ ...message, board: { ...message.board, chart } }));
    const canvas = (await open(boardOf(newWorld()), { before })).locator("#chart canvas");
    const bluePixelsBetween = (from, to) =>
      canvas.evaluate(
        (one, [left, right]) => {
          const { data } = one
            .getContext("2d")
            .getImageData(one.width * left, 0, one.width * (right - left), one.height);
          return data.filter((red, i) => i % 4 === 0 && data[i + 2] > red + 50).length;
        },
        [from, to],
      );
    await expect.poll(() => bluePixelsBetween(0.15, 0.3)).toBeGreaterThan(0);
    expect(await bluePixelsBetween(0.4, 0.65)).toBe(0);
  });

  test("news made of HTML stays text", async () => {
    const before = alterFrames((message) => ({ ...message, board: { ...message.board, news: ["<b>Eggs</b>"] } }));
    await shown(await open(boardOf(newWorld()), { before }), "#news").toBe("<b>Eggs</b>");
  });
});
