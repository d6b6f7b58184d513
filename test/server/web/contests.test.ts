import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Threads } from "../../../server/engine/tasks/workers.ts";
import { PASSWORD } from "../../support/players.ts";
import { startServer, TEACHER_KEY, tempFolder } from "../../support/processes.ts";
import { lacks } from "../../support/programs.ts";
import { joinWithSlip, openDesk, sheet } from "../gateway/desk/support.ts";
import { startInProcess } from "../gateway/in-process.ts";
import { ANSWERS } from "../world/workshop/jobs/answers.ts";
import { accessibilityFaults, betweenPresses, LAPTOP, press, PROJECTOR, shown, type, useBrowser } from "./browser.ts";

const TABLET = { viewport: { width: 820, height: 1180 }, touch: true };

/** Real threads, with a short search for par. A full one takes seconds, and `fleet` and its tournament start sixteen. */
function quickWorkers() {
  const threads = new Threads();
  return {
    run: (work, request, asker) =>
      threads.run(work, work.name === "runSearch" ? { ...request, budget: 5000 } : request, asker),
  };
}

const FLEET = {
  job: "fleet",
  programs: {
    Ada: ANSWERS.fleet.js,
    Bob: "function day() {}",
    Cy: 'function day() { console.log("private <b>"); throw new Error("private"); }',
  },
  podium: "Ada",
};

/** A ranked job that has neither days nor a par. */
const GUESS = {
  job: "guess",
  mod: `export default ({ JOBS }) => ({ name: "guessing", adds: [JOBS.add({
    name: "guess", from: "mayor", request: "Guess.", summary: "Guess high", teaches: "nerve", brief: () => ["Guess."],
    starter: { py: "", js: "" }, max: 10, stars: [0.3, 0.6, 0.9], tests: { high: "Go higher." }, hidden: 1,
    makeCase: () => ({ about: "any number", run: { call: "guess", args: [] } }),
    judge: ({ returned }) => ({ share: returned / 10, says: "It guessed." }),
  })] });`,
  programs: {
    Ada: "const guess = () => 9;",
    Bob: "const guess = () => 4;",
    Cy: 'function guess() { console.log("private <b>"); throw new Error("private"); }',
  },
  podium: "Ada\nBob",
};

describe.skipIf(lacks("chromium"))("from the desk, with no command typed", () => {
  const open = useBrowser();

  async function openDeskPage(server, device) {
    const page = await open(`${server.http}/w/town/desk`, device);
    await page.focus("#key");
    await type(page, TEACHER_KEY);
    await shown(page, "#tally").toMatch(/\d/);
    return page;
  }

  test.each([
    ["a laptop", LAPTOP, FLEET],
    ["a tablet", TABLET, GUESS],
  ])("a tournament, on %s", async (_, device, { job, mod, programs, podium }) => {
    const file = join(tempFolder(), "guess.mjs");
    if (mod) writeFileSync(file, mod);
    const flags = ["--data", tempFolder(), "--teacher-key", TEACHER_KEY, ...(mod ? ["--mod", file] : [])];
    const server = await startInProcess(flags, quickWorkers());
    for (const slip of await sheet(server, "roster.csv", "Name,ID\nAda Byron,S-71\nBob Marsh,S-72\nCy Young,S-73")) {
      const student = await joinWithSlip(server, slip);
      await student.request({ save: { name: `${job}.js`, text: programs[slip.name] } });
      expect((await student.type(`submit ${job}`)).ok).toBe(true);
    }
    const frames = [];
    const before = (page) =>
      page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(payload)));
    const board = await open(`${server.http}/w/town/board`, { ...PROJECTOR, before });
    const desk = await openDeskPage(server, device);
    await press(desk, "Work");
    await desk.selectOption("#tournament-job", job);
    await press(desk, "Hold a tournament");
    await expect.poll(() => desk.innerText("#tournament-note")).toContain("3 entrants");
    expect(await accessibilityFaults(desk)).toEqual([]);
    await expect
      .poll(async () => (await board.locator("#runners .name").allInnerTexts()).sort())
      .toEqual(["Ada", "Bob", "Cy"]);
    if (!mod) {
      await expect.poll(() => board.innerText("#race-heading")).toMatch(/^Season \d of 6, day/);
      const moving = () => board.evaluate("document.getAnimations().length");
      await expect.poll(moving).toBeGreaterThan(0);
      await board.emulateMedia({ reducedMotion: "reduce" });
      await expect.poll(moving).toBe(0);
      expect(await accessibilityFaults(board)).toEqual([]);
    }

    await press(desk, "Podium");
    await shown(board, "#race-podium .name").toBe(podium);
    if (!mod) expect(await accessibilityFaults(board)).toEqual([]);
    await press(desk, "Entrants");
    await betweenPresses(desk);
    await desk.locator("#dialog").getByRole("button", { name: "Cy" }).click();
    await shown(desk, "#dialog pre").toMatch(/Cy came number \d of 3[^]*\| private <b>/);
    expect(await accessibilityFaults(desk)).toEqual([]);
    await press(desk, "Close");
    await press(desk, "Off the board");
    await shown(board, "#heading").toBe("All time");
    expect(frames.join()).not.toMatch(/private|Byron|S-71/);
  });

  test.each([
    ["a laptop", LAPTOP],
    ["a tablet", TABLET],
  ])("a make-up, on %s", async (_, device) => {
    const server = await startServer(["--tick-ms", 0]);
    const [ada, bob] = await sheet(server, "roster.csv", "Name,ID\nAda Byron,71\nBob Marsh,72");
    await joinWithSlip(server, bob);
    const link = await openDesk(server);
    await link.confirm("round start 1 farm");
    await link.run("resume");
    await link.confirm("step");
    const desk = await openDeskPage(server, device);
    await desk.locator("#students").getByText("Ada", { exact: true }).click();
    await press(desk, "Grant");
    await shown(desk, ".makeups").toMatch(/Ada\s+not started/);

    const student = await open(`${server.http}/w/town/`, device);
    await shown(student, "#prompt").toBe("Name:");
    await student.focus("#line");
    await type(student, ada.name, ada.password, PASSWORD, PASSWORD);
    await shown(student, "main").toContain("You have a make-up of round 1");
    await type(student, "makeup");
    await shown(student, "#prompt").toContain("make-up");
    await type(student, "buy grubs", "sleep");
    await shown(student, "main").toMatch(/is graded: [\d.]+% of par/);
    const [{ makeup, played }] = await sheet(server, "grades.csv");
    expect(played).toBe("no");
    await shown(desk, ".makeups").toContain(`${makeup}% of par`);
    expect(await accessibilityFaults(desk)).toEqual([]);

    const buffer = Buffer.from(
      "Student,ID,SIS User ID,Farm (3)\n    Points Possible,,,100\nAda Byron,1,71,\nBob Marsh,2,72,\n",
    );
    await desk.setInputFiles("#gradebook", { name: "export.csv", mimeType: "text/csv", buffer });
    await desk.getByTitle("Column").selectOption("Farm (3)");
    await press(desk, "Fill it");
    const [download] = await Promise.all([desk.waitForEvent("download"), press(desk, "Download")]);
    expect(readFileSync(await download.path(), "utf8")).toContain(`Ada Byron,1,71,${makeup}\n`);
    await press(desk, "Take back Ada's make-up of round 1");
    await press(desk, "Take back");
    await shown(desk, ".makeups").toBe("");
  });
});
