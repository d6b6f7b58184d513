import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { startServer, TEACHER_KEY, tempFolder } from "../../support/processes.ts";
import { lacks } from "../../support/programs.ts";
import { joinWithSlip, rowsOf } from "../gateway/desk/support.ts";
import { accessibilityFaults, press, shown, stored, type, useBrowser } from "./browser.ts";

const CLASS_LIST = "Name;Student ID\nAda Lovelace;007\nBob <b>Bold</b>;8\n=1+1;9\n";

describe.skipIf(lacks("chromium"))("the desk", () => {
  const open = useBrowser();

  test("runs a lesson from class list to grades, through a restart, with no command typed", async () => {
    const flags = ["--data", tempFolder()];
    const server = await startServer(flags);
    const addresses = [];
    const before = (page) => page.context().on("request", (request) => addresses.push(request.url()));
    const page = await open((await server.waitFor(/The teacher's desk +(\S+)\n/))[1], { restarts: true, before });
    await page.fill("#key", "guess");
    await press(page, "Open");
    await shown(page, "#gate-reason").toBe("That is not the teacher key.");
    await type(page, TEACHER_KEY);

    await shown(page, "#class-note").toContain("Nobody yet");
    await page.setInputFiles("#roster", { name: "7a.csv", mimeType: "text/csv", buffer: Buffer.from(CLASS_LIST) });
    await shown(page, "#dialog").toContain("3 students, all new");
    expect(await accessibilityFaults(page)).toEqual([]);
    await press(page, "Enrol 3 students");
    await shown(page, ".slip h3").toBe("Ada Lovelace\nBob <b>Bold</b>\n=1+1");
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.emulateMedia({ media: "print" });
    await shown(page, "button, h1, h3").toBe("Ada Lovelace\nBob <b>Bold</b>\n=1+1");
    await page.emulateMedia({ media: null });
    const [adaName, adaPassword, bobName, bobPassword] = await page.locator(".slip dd").allInnerTexts();
    await press(page, "Back to the desk");
    const ada = await joinWithSlip(server, { name: adaName, password: adaPassword });
    await joinWithSlip(server, { name: bobName, password: bobPassword });
    await shown(page, "#tally").toMatch(/2 playing[^]*1 absent/);

    await page.fill("#days", "2");
    await page.fill("#plan-seconds", "300");
    await shown(page, "#length").toBe("Takes 10 minutes");
    await press(page, "Start a round");
    await press(page, "Start");
    await press(page, "Go");
    await ada.hears(/The round begins/);
    await ada.type("buy 16 grubs");
    await press(page, "Pause");
    await shown(page, "#countdown").toMatch(/paused/i);
    expect((await ada.type("buy 1 grub")).code).toBe("paused");

    await server.kill();
    await shown(page, "#trouble").toContain("not answering");
    await startServer([...flags, "--port", server.port]);
    await shown(page, "#trouble").toBe("");
    await press(page, "Resume");
    await press(page, "End the day");
    await page.locator("#dialog .main").click();
    await shown(page, "#day").toContain("Day 2 of 2");
    await press(page, "End the day");
    await page.locator("#dialog .main").click();
    await shown(page, "#par").toMatch(/\$\d/);
    await page.locator("#lists").getByText("Ada").click();
    await shown(page, "#dialog").toMatch(/Ada in round 1[^]*par/i);
    await press(page, "Close");

    const [board] = await Promise.all([page.waitForEvent("popup"), press(page, "Open the board")]);
    await press(page, "Show debrief");
    await shown(board, "body").toContain("Round 1, the debrief");
    await page.selectOption("#watched", "all");
    await press(page, "Show standings");
    await shown(page, "#projector").toContain("all time");
    await page.selectOption("#watched", "latest");
    await page.fill("#announcement", "Typo hree");
    await press(page, "Announce");
    await shown(board, "body").toContain("Typo hree");
    await press(page, "Take down");
    await shown(board, "body").not.toContain("Typo hree");
    await page.fill("#join-code", "tulip");
    await page.press("#join-code", "Enter");
    await shown(board, "#join-code").toBe("tulip");
    expect(await board.content()).not.toContain("Lovelace");
    expect(await stored(board)).not.toContain(TEACHER_KEY);
    await board.close();

    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Grades")]);
    expect(download.suggestedFilename()).toBe("town-grades-round-1.csv");
    expect(rowsOf(readFileSync(await download.path()))).toMatchObject([
      { student_id: "007", name: "Ada", played: "yes", days: "2", automatic_days: "1" },
      { full_name: "Bob <b>Bold</b>", played: "yes", automatic_days: "2" },
      { full_name: "'=1+1", played: "no", balance: "" },
    ]);
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.locator("#students").getByText("Bob", { exact: true }).click();
    await press(page, "Remove");
    await shown(page, "#dialog").toContain("for good");
    await press(page, "Remove");
    await expect.poll(() => page.content()).not.toContain("Bold");
    await page.reload();
    await press(page, "Lock the desk");
    await shown(page, "#gate").toContain("Teacher key");
    expect(addresses.join() + (await stored(page))).not.toContain(TEACHER_KEY);
  });
});
