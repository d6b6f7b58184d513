import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { startDrivenServer } from "../../support/driven-server.ts";
import { join } from "../../support/players.ts";
import { TEACHER_KEY } from "../../support/processes.ts";
import { lacks } from "../../support/programs.ts";
import { joinWithSlip, rowsOf, sheet, work } from "../gateway/desk/support.ts";
import { ANSWERS } from "../world/workshop/jobs/answers.ts";
import { accessibilityFaults, betweenPresses, LAPTOP, press, shown, type, useBrowser } from "./browser.ts";

const TABLET = { viewport: { width: 768, height: 1024 }, touch: true };
const DAY_MS = 86_400_000;
const MARKUP = "<img src=x onerror=alert(1)>";
const CLASS = `Name,ID\nAda Byron,007\nBo Lindqvist,8\nCarmen Ruiz,9\nDev Patel,10\nElif ${MARKUP},11`;
const FORGETS_THE_STORE = `// ${MARKUP}
function day({ farm, rules }) {
  farm.buy(farm.chickens * rules.feedGrubs);
}
`;
const COPY = `// All my own work.\n${ANSWERS.chickens.js.replaceAll("grubs", "worms").replaceAll(" => ", " =>\n  ")}`;

const canvas = (...marks) => `Student,ID,SIS User ID,SIS Login ID,Section,Lab 1: feed (31),Quiz (32)
    Points Possible,,,,,5.00,9.00
"Patel, Dev",4,10,dp,A,${marks[0]},7
"Byron, Ada",1,007,ab,A,${marks[1]},8
`;

describe.skipIf(lacks("chromium"))("a week of set work, with no command typed", () => {
  const open = useBrowser();

  test.each([
    ["laptop", LAPTOP],
    ["tablet", TABLET],
  ])("on a %s", async (device, screen) => {
    const server = await startDrivenServer(["--tick-ms", 0]);
    const running = setInterval(() => void server.clock.advance(200), 50);
    onTestFinished(() => clearInterval(running));
    const slips = await sheet(server, "roster.csv", CLASS);
    const page = await open(`${server.http}/w/town/desk`, {
      ...screen,
      async before(tab) {
        const session = await tab.context().newCDPSession(tab);
        await session.send("Emulation.setTimezoneOverride", { timezoneId: "America/Chicago" });
      },
    });
    async function inspect(name) {
      if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${device}-${name}.png` });
      expect(await accessibilityFaults(page)).toEqual([]);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(screen.viewport.width);
    }
    async function openCell(name) {
      await betweenPresses(page);
      await page.getByRole("button", { name }).click();
    }
    async function decide(label, text, action) {
      await page.getByLabel(label).fill(text);
      await press(page, action);
    }
    await page.focus("#key");
    await type(page, TEACHER_KEY);

    await press(page, "Work");
    await shown(page, "#zone").toContain("Times are in America/Chicago.");
    await press(page, "feed");
    await shown(page, "#dialog").toMatch(/The grub merchant says[^]*needed = 8/);
    await page.getByLabel("Due").fill("03/04");
    await shown(page, ".echo").toContain("ambiguous");
    await page.getByLabel("Due").fill("friday 5pm");
    await shown(page, ".echo").toContain("Friday 15 January 2027 at 17:00 (America/Chicago)");
    await inspect("job");
    await decide("Each day late", "10", "Set it");
    await shown(page, "#set-jobs").toContain("5 not started");
    await press(page, "chickens");
    await decide("Due", "22 Jan", "Set it");
    await shown(page, "#set-jobs").toContain("Friday 22 January 2027 at 23:59");

    const [ada, bo, carmen, dev] = await Promise.all(slips.slice(0, 4).map((slip) => joinWithSlip(server, slip)));
    expect(ada.welcome.text).toContain("feed is due on Friday 15 January 2027 at 17:00 (America/Chicago)");
    const editions = await Promise.all([ada, bo].map(async (each) => (await each.type("job chickens")).text));
    expect(editions[0]).not.toBe(editions[1]);

    server.clock.startEpochMs += 2 * DAY_MS;
    await work(ada, "submit feed", "feed.js", ANSWERS.feed.js);
    for (const each of [bo, bo, bo, carmen]) await work(each, "try feed", "feed.js", FORGETS_THE_STORE);
    await work(ada, "submit chickens", "helpers.js", ANSWERS.chickens.js);
    await work(carmen, "submit chickens", "helpers.js", COPY);
    await shown(page, "#set-jobs").toMatch(
      /1 done\s+1 trying\s+1 stuck\s+2 not started\s+Failed most: .*store.*, by 2/,
    );
    await openCell("Bo, feed: stuck");
    await shown(page, ".pane").toMatch(/(Tried Wed 13 Jan.*\n+){3}[^]*onerror[^]*farm.buy/);
    await decide("A note", `Look in the store first; ${MARKUP}`, "Send");
    await bo.hears(/note on feed: Look in the store first; <img/);
    await decide("Longer", "tuesday", "Extend");
    await shown(page, ".summary").toContain("Due Tuesday 19 January 2027 at 23:59");
    await inspect("stuck");
    await press(page, "Close");

    server.clock.startEpochMs += 4 * DAY_MS;
    for (const each of [bo, dev]) await work(each, "submit feed", "feed.js", ANSWERS.feed.js);
    await press(page, "Work");
    await openCell("Dev, feed: done 2 days late 8");
    await shown(page, ".summary").toContain("8 of 10, 2 days late");
    await press(page, "Close");
    await openCell("Ada, feed: done 10");
    await decide("Your own mark", "9", "Override");
    await shown(page, ".summary").toContain("9 of 10, your own mark");
    await press(page, "Close");
    await press(page, "2 alike files");
    await shown(page, ".pane").toMatch(/\(grubs, chickens\)[^]*\(worms, chickens\)/);
    await inspect("alike");
    await press(page, "Close");
    expect(await page.getByRole("button", { name: "alike" }).count()).toBe(1);
    await shown(page, "#grid").toContain(`Elif ${MARKUP}`);
    await inspect("grid");

    async function downloaded(label) {
      const [download] = await Promise.all([page.waitForEvent("download"), press(page, label)]);
      return readFileSync(await download.path(), "utf8");
    }
    const marks = rowsOf(await downloaded("Download gradebook.csv")).map((row) => [row.feed, row.feed_late].join());
    expect(marks).toEqual(["9,0", "10,0", ",", "8,2", ","]);
    const dataTransfer = await page.evaluateHandle(
      (text) => {
        const dropped = new DataTransfer();
        dropped.items.add(new File([text], "7a.csv"));
        return dropped;
      },
      canvas("", ""),
    );
    await page.dispatchEvent("#marks", "drop", { dataTransfer });
    await page.getByTitle("chickens").selectOption("Leave it out");
    await press(page, "Fill it");
    await shown(page, "#dialog").toMatch(/for 2 of 2 students[^]*No row of the gradebook is surely Bo/);
    expect(await downloaded("Download")).toBe(canvas(4, 4.5));
    expect((await join(server.url, "Bo")).welcome.text).toMatch(/Your mark is 10 of 10[^]*Look in the store first/);
  });
});
