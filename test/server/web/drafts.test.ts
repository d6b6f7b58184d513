import { describe, expect, test } from "vitest";
import { join, joinAsTeacher, PASSWORD } from "../../support/players.ts";
import { SHORT_LEASE, startServer, tempFolder } from "../../support/processes.ts";
import { lacks } from "../../support/programs.ts";
import { press, shown, signUp, stored, type, useBrowser } from "./browser.ts";
import { append, code, edit, pasteOver, saved, signUpAndEdit } from "./editing.ts";
import { networkTo } from "./network.ts";
import { useWorlds } from "./worlds.ts";

describe.skipIf(lacks("chromium"))("what is typed in the editor", () => {
  const open = useBrowser();
  const newWorld = useWorlds(8);

  /** Signing in here ends Ada's stay in any tab. */
  const inTown = async ({ url }, name = "a.txt") => (await (await join(url, "Ada")).request({ load: name })).file.text;

  async function adaTypesOffline() {
    const world = newWorld();
    const network = await networkTo(world);
    const page = await open(network.http, { restarts: true });
    await signUpAndEdit(page, "a.txt");
    network.cut();
    await append(page, "my diary");
    await page.keyboard.press("Control+s");
    await shown(page, "#not-saved").toContain("a.txt is not saved. The town is not answering.");
    return { world, network, page };
  }

  test("survives a dropped link", async () => {
    const { world, network, page } = await adaTypesOffline();
    network.state = "working";
    await saved(page);
    expect(await inTown(world)).toBe("my diary");
  });

  test("survives a reload during an outage", async () => {
    const { world, network, page } = await adaTypesOffline();
    page.on("dialog", (dialog) => dialog.accept());
    network.state = "no WebSockets";
    await page.reload();
    await shown(page, ".warning").toContain("blocks WebSockets");
    network.state = "working";
    await page.reload();
    await code(page).toBe("my diary");
    await saved(page);
    expect(await inTown(world)).toBe("my diary");
  });

  test("survives a server that is killed", async () => {
    const flags = ["--data", tempFolder(), ...SHORT_LEASE];
    const server = await startServer(flags);
    const page = await open(server.http, { restarts: true });
    await signUpAndEdit(page, "a.txt");
    await append(page, "one");
    await saved(page);
    await server.kill();
    await append(page, " two");
    await startServer([...flags, "--port", server.port]);
    await saved(page);
    expect(await inTown(server)).toBe("one two");
  });

  test("never replaces another tab's unasked", async () => {
    const { world, network, page } = await adaTypesOffline();
    const other = await join(world.url, "Ada");
    await other.request({ save: { name: "a.txt", text: "from the other" } });
    network.state = "working";
    await shown(page, ".warning").toContain("Sign in again in this tab");
    await press(page, "Play again");
    await shown(page, "#prompt").toBe("Name:");
    expect((await page.content()) + (await stored(page))).not.toContain("diary");
    await type(page, "Ada", PASSWORD);
    await shown(page, "#not-saved").toContain("changed somewhere else");
    await type(page, "show a.txt");
    await shown(page, "#log").toContain("from the other");
    await code(page).toBe("my diary");
    await press(page, "Keep mine");
    await saved(page);
    expect(await inTown(world)).toBe("my diary");
  });

  test("is saved after its owner has walked away, and never shown to the next student", async () => {
    const { world, network, page } = await adaTypesOffline();
    await press(page, "Sign out");
    expect((await page.content()) + (await stored(page))).not.toMatch(/diary|a\.txt/);
    network.state = "working";
    await press(page, "Play again");
    await signUp(page, "Bo");
    await edit(page, "a.txt");
    await page.keyboard.press("Control+z");
    await code(page).toBe("");
    const teacher = await joinAsTeacher(world.url);
    await expect.poll(async () => (await teacher.request({ line: "files Ada a.txt" })).lines).toEqual(["my diary"]);
  });

  test("does not pass to whoever signs in after its owner was put out", async () => {
    const { world, network, page } = await adaTypesOffline();
    await (await joinAsTeacher(world.url)).type("kick Ada");
    network.state = "working";
    await signUp(page, "Bo");
    await type(page, "files");
    await shown(page, "#log").toContain("You have no files yet.");
    expect((await page.content()) + (await stored(page))).not.toMatch(/diary|a\.txt/);
  });

  test("past the limit is kept with the cause, and an older text is not run in its place", async () => {
    const world = newWorld();
    const page = await open(world.http);
    await signUpAndEdit(page, "a.py");
    const longest = `${"#é\n".repeat(8191)}#abc`;
    await pasteOver(page, `${longest}d`);
    await page.focus("#line");
    await type(page, "try a.py");
    await shown(page, ".warning").toContain("a.py is not saved");
    await shown(page, "#not-saved").toContain("32 KiB at most");
    await page.press(".cm-content", "Backspace");
    await saved(page);
    expect(await inTown(world, "a.py")).toBe(longest);
  });

  test("keeps a file's BOM, CRLF, tabs and accents", async () => {
    const world = newWorld();
    const text = "\uFEFFdef day(town):\r\n\tprint('Åsa’s e\u0301')";
    await (await join(world.url, "Ada")).request({ save: { name: "a.py", text } });
    const page = await open(world.http);
    await shown(page, "#prompt").toBe("Name:");
    await type(page, "Ada", PASSWORD);
    await press(page, "Code");
    await append(page, "\nprint(1)");
    await page.keyboard.press("Control+s");
    await saved(page);
    expect(await inTown(world, "a.py")).toBe(`${text}\r\n\tprint(1)`);
  });
});
