import { describe, expect, test } from "vitest";
import { join, joinAsTeacher } from "../../support/players.ts";
import { TEACHER_KEY } from "../../support/processes.ts";
import { lacks } from "../../support/programs.ts";
import {
  accessibilityFaults,
  betweenPresses,
  overflowing,
  press,
  pressTwice,
  shown,
  type,
  useBrowser,
} from "./browser.ts";
import { useWorlds } from "./worlds.ts";

describe.skipIf(lacks("chromium"))("a teacher at the desk", () => {
  const open = useBrowser();
  const newWorld = useWorlds(8);

  async function sitDown(options, world = newWorld()) {
    const page = await open(`${world.http}/desk`, options);
    await shown(page, "#gate").toContain("Teacher key");
    await type(page, TEACHER_KEY);
    await shown(page, "#day").toContain("day");
    return { world, page };
  }

  /** The log has every command that ran. One more shows that the earlier ones have had their turn. */
  async function deeds(page) {
    await page.fill("#announcement", "That is all");
    await page.press("#announcement", "Enter");
    await shown(page, "#log").toContain("That is all");
    return (await page.innerText("#log"))
      .match(/(?<=desk )(ended|paused|resumed|set|closed|opened) [\w-]+( day| town| pace)?/g)
      ?.toReversed();
  }

  test("does one thing with a double press, and nothing with Cancel", async () => {
    const { page } = await sitDown();
    await page.fill("#plan-seconds", "90");
    await press(page, "Start a round");
    await shown(page, "#dialog").toContain("A day lasts 90 seconds.");
    await shown(page, "#dialog").not.toMatch(/no timer/i);
    await press(page, "Cancel");
    await page.fill("#plan-seconds", "0");
    await press(page, "Start a round");
    await press(page, "Start");
    await shown(page, "#pause").toBe("Go");
    await pressTwice(page, "#pause", () => shown(page, "#pause").toBe("Pause"));
    await pressTwice(page, "#step", () => shown(page, "#day").toContain("Day 2 of"));
    await pressTwice(page, "#switches input >> nth=-1", () => shown(page, "#said").toContain("closed"));
    expect(await deeds(page)).toEqual(["resumed the town", "ended the day", "closed sign-ups"]);
    expect(await page.isChecked("#switches input >> nth=-1")).toBe(false);
  });

  test("ends one day, however often they press while the answer is slow", async () => {
    const before = (tab) =>
      tab.routeWebSocket(/./, (socket) => {
        socket.connectToServer().onMessage((frame) => {
          if (!frame.includes("You end the day")) socket.send(frame);
        });
      });
    const { page } = await sitDown({ before });
    for (let presses = 0; presses < 3; presses++) await press(page, "End the day");
    expect(await deeds(page)).toEqual(["ended the day"]);
  });

  test("sees the new round's results once it starts", async () => {
    const { world, page } = await sitDown();
    const teacher = await joinAsTeacher(world.url);
    const start = ["round start 2", "yes", "resume"];
    await teacher.type(...start, "round end", ...start, "round end");
    await page.selectOption("#watched", "1");
    await shown(page, "#files-scope").toContain("round 1");
    await teacher.type(...start);
    await shown(page, "#files-scope").toContain("round 3");
    expect(await page.inputValue("#watched")).toBe("latest");
  });

  test("tells namesakes' slips apart, and hears when slips are replaced from elsewhere", async () => {
    const { world, page } = await sitDown();
    const buffer = Buffer.from("Name,Student ID\nSam Lee,41\nAda Lovelace,7\nSam Lee,42\n");
    await page.setInputFiles("#roster", { name: "7a.csv", mimeType: "text/csv", buffer });
    await press(page, "Enrol 3 students");
    await shown(page, ".slip h3").toBe("Sam Lee (41)\nAda Lovelace\nSam Lee (42)");

    await (await joinAsTeacher(world.url)).type("password Ada");
    await shown(page, ".alarm").toContain("no longer work for Ada,");
    await shown(page, ".slip h3").toBe("Sam Lee (41)\nSam Lee (42)");
    await fetch(`${world.http}/slips.csv`, { method: "POST", headers: { authorization: `Bearer ${TEACHER_KEY}` } });
    await shown(page, ".slip").toBe("");
    await press(page, "Back to the desk");
    await shown(page, ".alarm").toMatch(/no longer work for Sam.*Ada and Sam/);
  });

  test("hears from a muted student, and answers", async () => {
    const { world, page } = await sitDown();
    const ada = await join(world.url, "Ada");
    await press(page, "Ada");
    await press(page, "Mute");
    await ada.hears(/muted you/);
    await ada.type("tell teacher It was <b>Bo</b>");
    await press(page, "1 new message");
    await shown(page, "#dialog").toContain("It was <b>Bo</b>");
    expect(await accessibilityFaults(page)).toEqual([]);
    await betweenPresses(page);
    await page.locator("#dialog").getByRole("button", { name: "Ada" }).click();
    await page.getByLabel("A private word").fill("Come and see me");
    await page.keyboard.press("Enter");
    await ada.hears(/Come and see me/);
    await page.reload();
    await shown(page, "#messages").toBe("Messages");
  });

  test("has every control in sight on a small laptop", async () => {
    const { world, page } = await sitDown({ viewport: { width: 1366, height: 625 } });
    const teacher = await joinAsTeacher(world.url);
    const [ada] = await Promise.all(["Ada", "Bo", "Cy"].map((name) => join(world.url, name)));
    await ada.type("tell teacher Hello", "quit");
    await teacher.type("announce One", "announce Two", "announce Three");
    for (const { lines, selector, text } of [
      { lines: ["round start 2 farm", "yes", "resume"], selector: "#terms", text: "Round 1" },
      { lines: ["step", "yes", "step", "yes"], selector: "#par", text: "$" },
    ]) {
      await teacher.type(...lines);
      await shown(page, selector).toContain(text);
      expect(await overflowing(page, "html, #desk, #desk > .card, #plan, #race")).toEqual([]);
      expect((await page.locator("#lists").boundingBox()).height, "Three places show.").toBeGreaterThan(105);
    }
    expect(await accessibilityFaults(page)).toEqual([]);
  });
});
