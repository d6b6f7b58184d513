import { describe, expect, test } from "vitest";
import { join } from "../../support/players.ts";
import { TEACHER_KEY } from "../../support/processes.ts";
import { lacks } from "../../support/programs.ts";
import { accessibilityFaults, overflowing, press, shown, signUp, tapMove, type, useBrowser } from "./browser.ts";
import { append, code, edit, pasteOver, saved, signUpAndEdit } from "./editing.ts";
import { useWorlds } from "./worlds.ts";

const SMALL_PHONE = { touch: true, viewport: { width: 320, height: 568 } };

/** Types the start of a field, and takes the completion. */
async function complete(page, start, field) {
  await page.keyboard.type(start);
  await shown(page, '[role="option"][aria-selected] .cm-completionLabel').toBe(field);
  // CodeMirror takes no choice from a list that has only just opened.
  await page.waitForTimeout(100);
  await page.keyboard.press("Tab");
}

const isInSight = (page, line) =>
  page.locator(`#moves [value="${line}"]`).evaluate((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

async function outdent(page, levels) {
  await page.keyboard.press("Enter");
  for (let i = 0; i < levels; i++) await page.keyboard.press("Backspace");
}

describe.skipIf(lacks("chromium"))("building", () => {
  const open = useBrowser();
  const newWorld = useWorlds(4);

  test("a puzzle is built from an empty home in the editor, and solved on a small phone by taps", async () => {
    const world = newWorld();
    const ada = await open(world.http);
    await signUp(ada, "Ada");
    await type(ada, "home");
    await press(ada, "Edit your home");
    await shown(ada, "#brief").toContain("pull: { say:");
    await append(ada, "    ");
    await complete(ada, "ex", "exits");
    await complete(ada, "nor", "north");
    await ada.keyboard.type("{ to: vault, key: brass key }");
    await shown(ada, ".fault-line").toBe("      north: { to: vault, key: brass key }");
    await shown(ada, ".fault-sentence").toContain('"vault", which is no place');
    await shown(ada, "#brief").toContain("pull: { say:");

    await ada.reload();
    await press(ada, "Mend line 6");
    await shown(ada, ".fault-sentence").toContain('"vault", which is no place');
    await outdent(ada, 1);
    await complete(ada, "th", "things");
    await ada.keyboard.type("lever:\ndescription: <b>Pull</b> me.\nverbs:\npull: { say: A key drops out., ");
    await complete(ada, "gi", "give");
    await ada.keyboard.type("brass key }");
    await outdent(ada, 4);
    await ada.keyboard.type("vault:\ndescription: Gold, at last.");
    await outdent(ada, 2);
    await complete(ada, "it", "items");
    await ada.keyboard.type("brass key: Small and warm.");
    await ada.keyboard.press("Control+s");
    await saved(ada);
    await shown(ada, ".fault-sentence, .flaw").toBe("");
    await press(ada, "Go home");
    await shown(ada, "#log").toContain("The door north is locked.");
    await press(ada, "Try");
    await shown(ada, "#result h2").toBe("Puzzle: 6 of 10");
    expect(await accessibilityFaults(ada)).toEqual([]);

    const bo = await open(world.http, SMALL_PHONE);
    await signUp(bo, "Bo");
    await tapMove(bo, /^south$/);
    await tapMove(bo, /^tour$/);
    expect(await isInSight(bo, "visit Ada")).toBe(true);
    await tapMove(bo, /^visit Ada$/);
    await tapMove(bo, /^north$/);
    await shown(bo, ".refusal").toContain("locked");
    await tapMove(bo, /^look lever$/);
    await shown(bo, "#log").toContain("Ada | <b>Pull</b> me.");
    await shown(bo, "#moves .verb").toMatch(/^Ada \|\s+Pull: lever$/);
    await tapMove(bo, /^pull lever$/);
    await tapMove(bo, /^look brass key$/);
    await tapMove(bo, /^north$/);
    await shown(bo, "#log").toContain("Ada | Gold, at last.");
    expect(await overflowing(bo, "html, main, #sky, #entry, #moves button")).toEqual([]);
    expect(await accessibilityFaults(bo)).toEqual([]);
    await tapMove(bo, /^admire$/);
    await shown(ada, "#log").toContain("Bo admires your home.");
    await tapMove(bo, /^go square$/);
    await shown(bo, "#whereabouts").toContain("square");

    await tapMove(bo, /^home$/);
    await press(bo, "Edit your home");
    expect(await overflowing(bo, "html, .toolbar, .actions button")).toEqual([]);
    await pasteOver(bo, "plaices:");
    await shown(bo, ".actions button").toBe("Mend line 1\nGo home");
  });

  test("a shortcut and the typing on either side of it are all kept", async () => {
    const world = newWorld();
    const page = await open(world.http, { ownClock: true });
    await signUp(page, "Ada");
    await type(page, "home");
    await edit(page, "home.yaml");
    // No timer runs, so the editor has not saved before the shortcut, nor looked again after it.
    await page.clock.pauseAt(Date.now() + 60_000);
    await append(page, "    title: Before\n");
    await page.focus("#line");
    await type(page, "dig east pantry");
    await shown(page, "#log").toContain("there is the pantry");
    await append(page, "things: { mat: After }");
    await page.keyboard.press("Control+s");
    await code(page).toMatch(/title: Before\n[^]*things: \{ mat: After \}\n[^]*pantry:/);
    await page.keyboard.type(" # Still here");
    await page.keyboard.press("Control+s");
    await saved(page);
    const { file } = await (await join(world.url, "Ada")).request({ load: "home.yaml" });
    expect(file.text).toMatch(/title: Before\n[^]*things: \{ mat: After \} # Still here\n[^]*pantry:/);
  });

  test("a script that fails on its builder's visit is marked on its line", async () => {
    const page = await open(newWorld().http);
    await signUpAndEdit(page, "home.yaml");
    await append(page, "    things: { cat: { description: Grey., script: cat.js } }");
    await shown(page, ".fault-sentence").toContain("edit cat.js");
    await press(page, "Go home");
    await edit(page, "cat.js");
    await pasteOver(page, "function on(visit) { console.log('Hello');\n  purr();\n}");
    await page.focus("#line");
    await type(page, "pet cat");
    await shown(page, ".fault-line, .fault-sentence").toMatch(/^ {2}purr\(\);\n.*purr/);
    await shown(page, "#log").toMatch(/\| Hello\s+Your script failed. cat.js, line 2/);
  });

  test("each file is completed by its own reader's fields, and a script by its visit's", async () => {
    const page = await open(newWorld().http);
    const offers = async (text) => {
      await pasteOver(page, text);
      await page.keyboard.press("Control+Space");
      await page.locator(".cm-completionLabel").first().waitFor();
      return (await page.locator(".cm-completionLabel").allTextContents()).join(" ");
    };
    await signUpAndEdit(page, "home.yaml");
    expect(await offers("\n")).toBe("folk items places quests");
    expect(await offers("items:\n  cog:\n    verbs:\n      turn:\n        otherwise: { say: No, ")).toBe(
      "give go needs otherwise set take",
    );
    expect(await offers("quests:\n  q:\n    steps:\n      - flag: a\n        ")).toBe("hint");
    await page.focus("#line");
    await type(page, "teacher");
    await shown(page, "#prompt").toMatch(/key/i);
    await type(page, TEACHER_KEY);
    await shown(page, "#prompt").toMatch(/Command:$/);
    await edit(page, "town.yaml");
    expect(await offers("places:\n")).toBe("folk items quests socials");
    await pasteOver(page, "places:\n  shed:\n    description: Damp.\n    exits: { south: gardn }");
    await shown(page, ".fault-line, .fault-sentence").toMatch(/gardn \}\n.*Did you mean garden\?$/);
    await edit(page, "oracle.py");
    expect(await offers("def on(visit):\n    visit.s")).toMatch(/^say\(text\) set\(flag\)/);
    await shown(page, "#brief h2").toBe("A script");
    await shown(page, ".actions button").toBe("");
  });
});
