import { readFileSync, statSync } from "node:fs";
import { join as joinPath } from "node:path";
import { describe, expect, test } from "vitest";
import { startDrivenServer } from "../support/driven-server.ts";
import { join, joinAsTeacher, PASSWORD } from "../support/players.ts";
import { TEACHER_KEY, tempFolder } from "../support/processes.ts";
import { lacks } from "../support/programs.ts";
import { KEY, openTerminal } from "./pseudo-terminal.ts";
import { CLEAN_EXIT, COMMAND, restartable, seated } from "./seats.ts";

async function planted(server, options) {
  const terminal = await seated(server, options);
  terminal.type("buy 2\rplant\r");
  await terminal.shows(/Planted a seed\.\n\[0 \$3\] Command:/);
  return terminal;
}

/** Ada signs in elsewhere, and then her frozen client thaws. */
async function expectToStayOut(terminal, server) {
  const other = await join(server.url, "Ada");
  terminal.signal("SIGCONT");
  expect(await terminal.exit()).toEqual({ code: 1, restored: true });
  expect((await other.type("buy 1")).ok).toBe(true);
}

describe.skipIf(lacks("python3") || process.platform === "win32")("in a real terminal", () => {
  test("a harvest that arrives mid-word on a wrapped line leaves the text and the cursor alone", async () => {
    const server = await startDrivenServer();
    const terminal = await planted(server, { columns: 40 });
    terminal.type(`say 李明 thinks that these sunflrs are late${KEY.left.repeat(11)}`);
    await terminal.cursorAfter(/^\S* sunfl$/);
    await server.advance(10_000);
    await terminal.shows("Planted a seed.\nYou harvested a beautiful flower.\nYou harvested a beautiful flower.\n");
    await terminal.shows("ribbons\n[10 $3] Command: say 李明 thinks that th\nese sunflrs are late\n");
    await terminal.cursorAfter(/^ese sunfl$/);
    expect(terminal.text().match(/thinks/g)).toHaveLength(1);
    terminal.type("owe\r");
    await terminal.shows(/You say[^]*sunflowers\s+are\s+late/);
  });

  test("the status line counts on with no word from the server, and shows a pause", async () => {
    const server = await startDrivenServer();
    const terminal = await planted(server);
    await terminal.shows(/Town day 1, Monday │ night in 0:[012]\d │ garden \$3 lawns \$0 │ crop █+░*$/);
    await (await joinAsTeacher(server.url)).type("pause");
    await terminal.shows(/│ paused │.* crop ░{10}$/);
  });

  test("Tab completes commands, items and names, and lists the choices", async () => {
    const server = await startDrivenServer();
    await join(server.url, "José");
    const terminal = await seated(server);
    terminal.type("buy\t2 see\t");
    await terminal.cursorAfter(/Command: buy 2 seeds $/);
    terminal.type(`${KEY.ctrlU}tel\tj\t`);
    await terminal.cursorAfter(/Command: tell José $/);
    terminal.type(`${KEY.ctrlU}s\t`);
    await terminal.shows(/say, [^]*sell, [^]*\n\[0 \$5\] Command: s\n/);
  });

  test("a new password is typed twice, and never shown, even when it is typed ahead", async () => {
    const server = await startDrivenServer();
    const terminal = openTerminal([server.url]);
    await terminal.answer("Name: ", "Ada\rsunflower\rsunflowre");
    await terminal.shows("did not match");
    await terminal.answer("Choose a password: ", `sunflower${KEY.ctrlU}sunflower\rsunflower`);
    await terminal.answer(COMMAND, `${KEY.ctrlY}${KEY.up}buy 1`);
    await terminal.shows("You bought 1 seed.");
    expect(terminal.written()).not.toContain("sunfl");
    expect((await join(server.url, "Ada", { password: "sunflower" })).state.garden.seeds).toBe(1);
  });

  test("a password typed ahead of a refused name is dropped", async () => {
    const server = await startDrivenServer();
    const terminal = openTerminal([server.url]);
    await terminal.answer("Name: ", "x\rsunflower");
    await terminal.shows(/What you typed after that was not sent\.\nName:$/);
    expect(terminal.written()).not.toContain("sunflower");
  });

  test("history lasts from run to run, without secrets", async () => {
    const server = await startDrivenServer();
    const file = joinPath(tempFolder(), "state", "history");
    const env = { ZUCKERVILLE_HISTORY: file };
    const first = await seated(server, { env });
    first.type(`buy 1\rteacher\r${TEACHER_KEY}\rpassword hunter22\r`);
    await first.shows(/hunter22\n[^]*:\n Town day/);
    first.type(KEY.ctrlC);
    await first.exit();
    expect(readFileSync(file, "utf8")).toBe("buy 1\nteacher\n");
    expect(statSync(file).mode & 0o077).toBe(0);

    const second = openTerminal([server.url, "--name", "Ada"], { env });
    await second.answer("Password: ", PASSWORD);
    second.type(KEY.up + KEY.up);
    await second.cursorAfter(/Command: buy 1$/);
  });

  test("ten pasted lines all run, in order", async () => {
    const terminal = await seated(await startDrivenServer());
    terminal.type("deposit 1\r\n".repeat(10));
    const game = Array.from({ length: 10 }, (_, i) => `[0 $${5 + i}] Command: deposit 1\nYou now have $${6 + i}\n`);
    await terminal.shows(`${game.join("")}[0 $15] Command:\n`);
  });

  test("a resize wraps everything afresh, and keeps what is being typed", async () => {
    const terminal = await seated(await startDrivenServer(["--tick-ms", 0]));
    terminal.type("say a line that needs two rows");
    await terminal.cursorAfter(/rows$/);
    terminal.resize(36, 24);
    await terminal.shows("Welcome back, Ada. It is day 1,\nMonday.\n");
    await terminal.shows(/Monday\.\n\[0 \$5\] Command: say a line that need\ns two rows\n Town day 1 .*$/);
    await terminal.cursorAfter(/^s two rows$/);
    terminal.resize(100, 24);
    await terminal.shows(/Monday\.\n\[0 \$5\] Command: say a line that needs two rows\n Town day 1, Monday .*$/);
    expect(terminal.text().match(/Town day 1/g)).toHaveLength(1);
  });

  test("a line taller than the window leaves nothing behind", async () => {
    const terminal = await seated(await startDrivenServer(), { columns: 30, rows: 5 });
    terminal.type(`${"z".repeat(200)}end`);
    await terminal.cursorAfter(/end$/);
    terminal.type(KEY.ctrlU);
    await terminal.cursorAfter(COMMAND);
    expect(terminal.text()).not.toContain("zz");
  });

  test.each([
    ["", { refusal: 1, talk: 6, reply: -1 }],
    ["1", { refusal: -1, talk: -1, reply: -1 }],
  ])("messages are coloured by kind, unless NO_COLOR is set (%j)", async (NO_COLOR, colours) => {
    const server = await startDrivenServer();
    const terminal = await seated(server, { env: { NO_COLOR } });
    terminal.type("buy 1\rbuy 99\r");
    await terminal.shows("Sorry");
    await (await join(server.url, "Bob")).type("say hello");
    await terminal.shows("Bob says");
    const [refusal, talk, reply] = ["Sorry", "Bob says", "You bought"].map(terminal.colourOf);
    expect({ refusal, talk, reply }).toEqual(colours);
  });

  test("--plain sends no escape codes and no pictures, and still keeps what is being typed", async () => {
    const server = await startDrivenServer();
    const terminal = await planted(server, { flags: ["--plain"] });
    terminal.type("lo");
    await terminal.cursorAfter(/lo$/);
    await server.advance(10_000);
    await terminal.shows(/Command: lo\n(You harvested a beautiful flower\.\n){2}[^]*ribbons\n\[10 \$3\] Command: lo$/);
    terminal.type("ox\x7fk\r");
    await terminal.shows(/Command: look\nThe garden[^]*Command:$/);
    expect(terminal.written()).not.toContain("\x1b");
    expect(terminal.text()).not.toContain("~~~");
  });

  test("it comes back after a server is killed in mid-game, and does not repeat the line that was lost", async () => {
    const server = await restartable();
    const terminal = await planted(server);
    server.child.kill("SIGSTOP");
    terminal.type("deposit 100\r");
    await terminal.shows("waiting for the server");
    await server.kill();
    await terminal.shows(/"deposit 100" got no answer[^]*reconnecting/);
    terminal.type("deposit 1\r");
    await terminal.shows("Not sent");
    await server.again();
    await terminal.shows("Connected again.");
    await terminal.answer(/Command: deposit 1$/, "");
    await terminal.shows(/You now have \$4\n[^]*crop/);
  });

  test("half a password is forgotten when the question changes", async () => {
    const server = await restartable();
    const terminal = await seated(server);
    await terminal.answer(COMMAND, "password");
    await terminal.cursorAfter("Password: ");
    terminal.type("corr");
    await server.kill("SIGTERM");
    await server.again();
    await terminal.shows("Connected again.");
    await terminal.answer("Press Enter to go on: ", "");
    await terminal.cursorAfter(COMMAND);
    expect(terminal.written()).not.toContain("corr");
  });

  test("a frozen client that was replaced stays out", async () => {
    const server = await startDrivenServer(["--tick-ms", 0]);
    const terminal = await seated(server);
    terminal.signal("SIGSTOP");
    await expectToStayOut(terminal, server);
  });

  test("so does one that was replaced while it had no connection", async () => {
    const server = await restartable();
    const terminal = await seated(server);
    await server.kill();
    await terminal.shows("reconnecting");
    terminal.signal("SIGSTOP");
    await server.again();
    await expectToStayOut(terminal, server);
  });

  test("a kicked client stays out", async () => {
    const server = await startDrivenServer();
    const terminal = await seated(server);
    await (await joinAsTeacher(server.url)).type("kick Ada");
    expect(await terminal.exit()).toEqual({ code: 1, restored: true });
    await terminal.shows(/teacher.*$/i);
  });

  test.each([
    ["Ctrl-C", (terminal) => terminal.type(`half a li${KEY.ctrlC}`)],
    ["Ctrl-D", (terminal) => terminal.type(KEY.ctrlD)],
    ["quit", (terminal) => terminal.type("quit\r")],
    ["SIGTERM", (terminal) => terminal.signal("SIGTERM")],
  ])("%s leaves the terminal as it was", async (_, leave) => {
    const terminal = await seated(await startDrivenServer());
    leave(terminal);
    expect(await terminal.exit()).toEqual(CLEAN_EXIT);
    await terminal.shows(/\nGoodbye!$/);
    await terminal.cursorAfter(/^$/);
  });

  test("an offline table plays by hand", async () => {
    const terminal = openTerminal(["classic", "landscaper"]);
    await terminal.answer(COMMAND, `mow\r${KEY.up}\rquit`);
    expect(await terminal.exit()).toEqual(CLEAN_EXIT);
    await terminal.shows(/\[2 \$2\] Command: quit\nGoodbye!$/);
  });
});
