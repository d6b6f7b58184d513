import { describe, expect, test } from "vitest";
import { lacks } from "../../support/programs.ts";
import {
  accessibilityFaults,
  alterFrames,
  overflowing,
  PHONE,
  press,
  shown,
  signUp,
  tapMove,
  type,
  useBrowser,
} from "./browser.ts";
import { append, code, edit, pasteOver, signUpAndEdit } from "./editing.ts";
import { useWorlds } from "./worlds.ts";

describe.skipIf(lacks("chromium"))("the editor", () => {
  const open = useBrowser();
  const newWorld = useWorlds(6);
  const focused = (page) => page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent");

  test("takes a newcomer by the errands, through an error, to three stars, by keyboard alone", async () => {
    const scripts = [];
    const page = await open(newWorld().http, {
      before: (tab) => tab.on("request", (each) => scripts.push(each.url())),
    });
    const keys = async (...names) => {
      for (const name of names) await page.keyboard.press(name);
    };
    await signUp(page, "Ada");
    const first = page.locator('#moves [aria-disabled="false"]').first();
    for (let line; (line = await first.getAttribute("value")) !== "edit flowers.py";) {
      await type(page, line);
      await expect.poll(() => first.getAttribute("value")).not.toBe(line);
    }
    await shown(page, "#log").toContain("A program could do my planting");
    expect(scripts.join()).not.toContain("/assets/bench");
    await type(page, "edit flowers.py");
    await shown(page, "#brief").toMatch(/^Flowers[^]*five flowers/);
    expect(scripts.join()).toContain("/assets/bench");

    await keys("Control+a", "Delete");
    await page.keyboard.type("def day(town):\ntown.garden.buy(5)\ntown.garden.plnt()");
    await keys("Control+Enter");
    await shown(page, ".fault-line").toBe("    town.garden.plnt()");
    await shown(page, ".fault-sentence").toContain("plant");
    expect(await accessibilityFaults(page)).toEqual([]);

    await keys(...Array(4).fill("Backspace"));
    await page.keyboard.type("a");
    await shown(page, '[role="option"][aria-selected]').toContain("plant()");
    // CodeMirror takes no choice from a list that has only just opened.
    await page.waitForTimeout(100);
    await keys("Tab");
    await code(page).toBe("def day(town):\n    town.garden.buy(5)\n    town.garden.plant()");
    expect(await page.locator(".fault-line").count()).toBe(0);

    await keys("Escape");
    expect(await focused(page)).toBe("Try");
    await keys("Enter");
    await shown(page, "#result .passed").toContain("Passed");
    await shown(page, "#log").toContain("It runs!");
    await keys("Tab", "Enter");
    await page.locator("#result").getByRole("img", { name: "3 of 3 stars" }).waitFor();
    await press(page, "Next job: bouquet");
    await shown(page, "#brief h2").toContain("Bouquet");
  });

  test("charts a try day by day, and what it printed stays text", async () => {
    const page = await open(newWorld().http);
    await page.emulateMedia({ colorScheme: "dark" });
    await signUpAndEdit(page, "farmhand.js");
    await pasteOver(page, "function day(town) {\n  town.lawns.mow();\n  console.log(`<img src=x> ${town.day}`);\n}\n");
    await press(page, "Try");
    await shown(page, ".reading").toMatch(/^Day 14, [^]*<img src=x> 14$/);
    expect(await page.locator(".bars div").count()).toBe(14);
    await page.getByRole("slider", { name: "Day" }).press("Home");
    await shown(page, ".reading").toMatch(/^Day 1, [^]*<img src=x> 1$/);
    await shown(page, ".measures b").toBe("$1.00");
    expect(await page.locator("#workshop img").count()).toBe(0);
    expect(await accessibilityFaults(page)).toEqual([]);
    await press(page, "farmhand farmhand.js");
    await shown(page, "#result").toContain("dawn");
  });

  test("opens the imported file that an error is in", async () => {
    const page = await open(newWorld().http);
    await signUpAndEdit(page, "sums.js");
    await pasteOver(page, "\nmissing();\n");
    await edit(page, "main.js");
    await pasteOver(page, 'require("./sums.js");\nfunction day() {}\n');
    await press(page, "Try");
    await press(page, "sums.js, line 2");
    await shown(page, ".fault-line").toBe("missing();");
  });

  test("has undo, and an Enter that never swaps a keyword for a variable", async () => {
    const page = await open(newWorld().http);
    await signUpAndEdit(page, "a.py");
    await pasteOver(page, "passed = 1\n");
    await append(page, "pass");
    await shown(page, '[role="option"]').toBe("passed");
    await page.waitForTimeout(100);
    await page.keyboard.press("Enter");
    await code(page).toBe("passed = 1\npass\n");
    for (let i = 0; i < 6; i++) await page.keyboard.press("Control+z");
    await code(page).toMatch(/^def day/);
    await page.focus("#line");
    for (let i = 0; i < 6; i++) await page.keyboard.press("Control+z");
    expect(await page.inputValue("#line")).toBe("");
  });

  test("highlights YAML, and marks what a save found wrong", async () => {
    let faults = [{ line: 2, sentence: "<b>No</b> such field." }];
    const before = alterFrames((frame) => (frame.saved ? { ...frame, saved: { ...frame.saved, faults } } : frame));
    const page = await open(newWorld().http, { before });
    await signUpAndEdit(page, "notes.yaml");
    await pasteOver(page, "# Mine\nnmae: Nook\n");
    await shown(page, ".tok-comment").toBe("# Mine");
    await page.keyboard.press("Control+s");
    await shown(page, ".fault-line, .fault-sentence").toBe("nmae: Nook\n<b>No</b> such field.");
    faults = [];
    await append(page, "#");
    await page.keyboard.press("Control+s");
    await shown(page, ".fault-line, .flaw").toBe("");
    await press(page, "Result");
    await shown(page, "#result").toContain("nothing wrong");
  });

  test("on a phone, reads, tries and submits by taps, and types straight quotes", async () => {
    const page = await open(newWorld().http, PHONE);
    await signUp(page, "Ada");
    await tapMove(page, /^job flowers/);
    await press(page, "Edit flowers.py");
    await shown(page, "#brief").toContain("five flowers");
    await press(page, "Jobs");
    expect(await accessibilityFaults(page)).toEqual([]);
    await press(page, "flowers in JS");
    await code(page).toMatch(/^function day/);
    await press(page, "Try");
    await shown(page, "#result .not-yet").toContain("Not yet");
    await press(page, "Submit");
    await page.locator("#result").getByRole("img", { name: "0 of 3 stars" }).waitFor();
    expect(await overflowing(page, "html, main, #workshop, .toolbar")).toEqual([]);

    for (const name of ["autocorrect", "autocapitalize"])
      expect(await page.getAttribute(".cm-content", name)).toBe("off");
    await append(page, "f");
    await press(page, "(");
    await page.keyboard.type("“é”");
    await code(page).toMatch(/\nf\("é"\)$/);
    await press(page, "Close the editor");
    await shown(page, "#prompt").toMatch(/Command:$/);
  });
});
