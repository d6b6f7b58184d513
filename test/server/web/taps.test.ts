import { describe, expect, test } from "vitest";
import { TABLE_NAMES } from "../../../shared/classic/index.ts";
import { join } from "../../support/players.ts";
import { lacks } from "../../support/programs.ts";
import {
  accessibilityFaults,
  betweenPresses,
  overflowing,
  PHONE,
  press,
  pressTwice,
  shown,
  signUp,
  tapMove,
  type,
  useBrowser,
} from "./browser.ts";
import { useWorlds } from "./worlds.ts";

describe.skipIf(lacks("chromium"))("a phone", () => {
  const open = useBrowser();
  const newWorld = useWorlds(10);
  const arrive = () => open(newWorld().http, PHONE);

  test("runs a farm for three days by taps", async () => {
    const page = await arrive();
    await signUp(page, "Ada");
    await tapMove(page, /^farm start/);
    for (const day of [1, 2, 3]) {
      await shown(page, "#day").toContain(`Town day ${day},`);
      if (day === 3) await tapMove(page, /^sell .*(egg|dozen)/);
      await tapMove(page, /^buy .*grubs/);
      await tapMove(page, /^sleep/);
    }
    await shown(page, "#day").toContain("Town day 4,");
    await shown(page, "#farm").toMatch(/[1-9]\d* chickens?/);
    expect(await page.locator(".refusal").count()).toBe(0);
    expect(await page.evaluate("document.activeElement.id")).not.toBe("line");
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test("finishes the errands by tapping the first button", async () => {
    const page = await arrive();
    await signUp(page, "Ada");
    await shown(page, "#log").toContain("Errand 1 of");
    const first = page.locator("#moves button").first();
    for (let taps = 0; taps < 40 && !(await page.locator("#log").innerText()).includes("ribbon: Local"); taps++) {
      const before = await first.getAttribute("value");
      await betweenPresses(page);
      await first.tap();
      if (/^(edit|try) /.test(before)) await page.locator("button.close").tap();
      await expect.poll(() => first.getAttribute("value")).not.toBe(before);
    }
    await shown(page, "#log").toContain("ribbon: Local");
    expect(await page.locator(".refusal").count()).toBe(0);
  });

  test("walks, takes an offer and resets the lawns by taps, and replies after a reload", async () => {
    const world = newWorld();
    const page = await open(world.http, PHONE);
    await signUp(page, "Ada");
    const bo = await join(world.url, "Bo");
    await bo.type("buy 2 seeds", "tell Ada Seeds?", "offer 2 seeds for $1 to Ada");
    await tapMove(page, /^accept/);
    await shown(page, "#garden").toContain("2 seeds");
    await tapMove(page, /^south/);
    await tapMove(page, /^west/);
    await tapMove(page, /^mow/);
    await tapMove(page, /^reset/);
    await tapMove(page, /^yes/);
    await shown(page, "#lawns").toContain("0 days worked");
    await page.reload();
    await shown(page, "#prompt").toMatch(/Command:$/);
    await type(page, "reply Thanks");
    await bo.hears(/Thanks/);
  });

  test("answers yes or no by a tap, and offers nothing for a secret", async () => {
    const page = await arrive();
    await signUp(page, "Ada");
    await type(page, "teacher");
    await shown(page, "#prompt").toBe("Teacher key:");
    expect(await page.locator("#moves button").count()).toBe(0);
    await type(page, "", "reset");
    await shown(page, "#moves button").toBe("yes\nno");
    await page.tap("#moves [value=no]");
    await shown(page, "#log").toContain("Nothing was changed.");
  });

  test("gets from the front page to the classic tables, and plays one by taps", async () => {
    const page = await arrive();
    const town = page.url();
    await shown(page, "#tables").toContain("classic table");
    const links = await page.locator("#tables a").evaluateAll((all) => all.map((link) => link.pathname));
    expect(links).toEqual(TABLE_NAMES.map((name) => `/classic/${name}`));
    await page.getByRole("link", { name: "Chickens" }).tap();
    await tapMove(page, /^40$/);
    await shown(page, "#log").toContain("40 grubs");
    await page.tap("#to-town");
    await shown(page, "#prompt").toBe("Name:");
    expect(page.url()).toBe(town);
  });

  test("plays one move for a double tap, though another has come under the finger", async () => {
    const page = await arrive();
    await signUp(page, "Ada");
    const first = '#moves [aria-disabled="false"] >> nth=0';
    const line = await page.getAttribute(first, "value");
    await pressTwice(page, first, () => expect.poll(() => page.getAttribute(first, "value")).not.toBe(line));
    await page.fill("#line", "reset");
    await pressTwice(page, "#entry .main", () => shown(page, "#moves button").toBe("yes\nno"));
    await type(page, "no");
    await shown(page, ".typed b").toMatch(new RegExp(`^Ada\\s+${line}\nreset\nno$`));
    await shown(page, "#log").not.toContain("What did you say?");
  });

  test("of 320 px has room for a finger on every control", async () => {
    const page = await open(newWorld().http, { touch: true, viewport: { width: 320, height: 568 } });
    await signUp(page, "Maximiliana-Sofia");
    await press(page, "Classics");
    const controls = page.locator("button, a, input").filter({ visible: true });
    const misfits = await controls.evaluateAll((all) =>
      all
        .filter((one) => one.getBoundingClientRect().height < 44 || one.getBoundingClientRect().right > 320)
        .map((one) => one.outerHTML),
    );
    expect(misfits).toEqual([]);
    expect(await overflowing(page, "html, main, #sky, #entry")).toEqual([]);
  });

  test("shows all that a farm's day needs, at any size", async () => {
    const page = await arrive();
    await signUp(page, "Ada");
    await type(page, "farm start");
    for (const [width, height] of [
      [320, 568],
      [360, 640],
      [390, 844],
      [1366, 540],
      [640, 360],
      [360, 330],
    ]) {
      await page.setViewportSize({ width, height });
      await shown(page, "#farm").toMatch(/\$100\.00.*1 chicken.*0 eggs.*0 grubs.*rent \$/s);
      expect(await overflowing(page, "html, main, #purses, #entry"), `${width}x${height}`).toEqual([]);
      expect((await page.locator("#log").boundingBox()).height).toBeGreaterThan(height / 5);
    }
  });
});
