import { readFileSync, writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { describe, expect, test } from "vitest";
import { History } from "../../client-cli/history-file.ts";
import { TestTown } from "../support/town.ts";
import { IN_TOWN, scriptedServer } from "../shared/client/scripted-server.ts";
import { startDrivenServer } from "../support/driven-server.ts";
import { join, PASSWORD } from "../support/players.ts";
import { TEACHER_KEY, tempFolder } from "../support/processes.ts";
import { lacks } from "../support/programs.ts";
import { KEY, openTerminal } from "./pseudo-terminal.ts";
import { CLEAN_EXIT, COMMAND, restartable, seated } from "./seats.ts";

const GO_ON = "Press Enter to go on: ";

function historyFile() {
  const file = joinPath(tempFolder(), "history");
  writeFileSync(file, "");
  return { env: { ZUCKERVILLE_HISTORY: file }, read: () => readFileSync(file, "utf8") };
}

async function atPassword(env) {
  const server = await scriptedServer();
  const terminal = openTerminal([server.url, "--name", "Ada"], { env });
  const peer = await server.accept();
  await peer.answer({ prompt: "Password: ", ask: "password", secret: true });
  await terminal.cursorAfter("Password: ");
  return { server, terminal, peer };
}

/** Ada has signed in and told a secret, which is on her screen. Her history holds an earlier line. */
async function afterTelling() {
  const history = historyFile();
  writeFileSync(history.env.ZUCKERVILLE_HISTORY, "visit Ada\n");
  const { server, terminal, peer } = await atPassword(history.env);
  terminal.type(`${PASSWORD}\rtell Bob my crush\r`);
  await peer.answer({ ...IN_TOWN, resume: "token" });
  await peer.answer({ ...IN_TOWN, lines: ["You tell Bob: my crush", ...Array(40).fill("Time passes.")] });
  await terminal.shows(/passes\.\n.*Command:/);
  expect(terminal.text()).toContain("crush");
  const expectNothingLeft = () => expect(terminal.text() + history.read()).not.toMatch(/crush|Ada/);
  return { server, terminal, peer, expectNothingLeft };
}

describe.skipIf(lacks("python3") || process.platform === "win32")("in a real terminal", () => {
  test.each(["xterm", "dumb"])("the rest of a password is hidden and unsent after a cut link (%s)", async (TERM) => {
    const { server, terminal, peer } = await atPassword({ TERM });
    terminal.type("sun");
    peer.socket.terminate();
    const again = await server.accept();
    await terminal.shows("Connected again.");
    await terminal.answer(GO_ON, "flow\ter");
    await terminal.answer("Name: ", "Ada");
    expect((await again.next()).line).toBe("Ada");
    expect(terminal.written()).not.toMatch(/sun|flow/);
  });

  test("so is the rest of the teacher key, which stays out of the history too", async () => {
    const [server, history] = [await restartable(), historyFile()];
    const terminal = await seated(server, { env: history.env });
    await terminal.answer(COMMAND, "teacher");
    await terminal.cursorAfter(/key: $/i);
    terminal.type(TEACHER_KEY.slice(0, 3));
    await server.kill();
    await terminal.answer(GO_ON, "qqq");
    await terminal.shows("Not sent");
    await server.again();
    await terminal.shows("Connected again.");
    await terminal.answer(GO_ON, "zzz");
    await terminal.answer(COMMAND, "buy 1");
    await terminal.shows("You bought 1 seed.");
    // A line is saved after its reply is shown.
    await expect.poll(history.read).toBe("teacher\nbuy 1\n");
    expect(terminal.written()).not.toMatch(/qqq|zzz/);
  });

  test("when the server closes for good, the rest of a password does not reach the shell", async () => {
    const { terminal, peer } = await atPassword();
    terminal.type("sun\x0c");
    // Ctrl-L redraws from the top left, which shows that the keys before it have arrived.
    await expect.poll(terminal.written).toContain("\x1b[H");
    peer.socket.close(1000);
    await terminal.shows("Press Enter to leave.");
    terminal.type("flower\r");
    expect(await terminal.exit()).toEqual(CLEAN_EXIT);
    expect(terminal.written()).not.toMatch(/sun|flower/);
  });

  test("a token revoked during an outage leaves the next student nothing", async () => {
    const { server, terminal, peer, expectNothingLeft } = await afterTelling();
    terminal.type("tell Bob another crush");
    await terminal.cursorAfter(/crush$/);
    peer.socket.terminate();
    const again = await server.accept();
    await again.answer({ code: "bad_token", lines: ["Sign in again."], prompt: "Name: ", ask: "name" });
    await terminal.answer(/^Name: $/, `Cy\r${KEY.up}${KEY.ctrlY}look`);
    expect((await again.answer(IN_TOWN)).line).toBe("Cy");
    expect((await again.next()).line).toBe("look");
    expectNothingLeft();
  });

  test.each(["sign out", " Log  Out "])("%j leaves only the goodbye", async (line) => {
    const { terminal, peer, expectNothingLeft } = await afterTelling();
    terminal.type(`${line}\r`);
    await peer.answer({ lines: ["Goodbye!"] });
    peer.socket.close(1000);
    expect(await terminal.exit()).toEqual(CLEAN_EXIT);
    await terminal.shows(/^Goodbye!$/);
    expectNothingLeft();
  });

  test.each(["sign out", "wait; please log me out"])("so does %j on a real server", async (line) => {
    const history = historyFile();
    const terminal = await seated(await startDrivenServer(), { env: history.env });
    await terminal.answer(COMMAND, "say my crush");
    await terminal.shows("You say: my crush");
    await terminal.answer(COMMAND, line);
    expect(await terminal.exit()).toEqual(CLEAN_EXIT);
    await terminal.shows(/signed out everywhere/);
    expect(terminal.text() + history.read()).not.toMatch(/crush|Ada/);
  });

  test("after only quit, the history file holds moves, and no talk however it was typed", async () => {
    const [server, history] = [await startDrivenServer(), historyFile()];
    await join(server.url, "Bob");
    const terminal = await seated(server, { env: history.env });
    const talk = [
      "say crush",
      "tell Bob crush",
      "whisper Bob crush",
      "psst Bob crush",
      "emote has a crush",
      "xqzt Bob crush",
    ];
    terminal.type(["buy 1", "alias psst tell", ...talk, "quit", ""].join("\r"));
    await terminal.shows(/Goodbye!/);
    await expect.poll(history.read).toMatch(/^buy 1\nalias psst tell\n(quit\n)?$/);
  });

  test("nor does it hold a teacher's marks and notes", () => {
    const town = new TestTown();
    const [teacher, file] = [town.teacher(), historyFile()];
    town.join("Bob");
    const history = new History(file.env.ZUCKERVILLE_HISTORY);
    for (const line of ["assign feed due tomorrow", "mark Bob feed 3 Weak", "comment Bob feed See me"]) {
      history.add(line, undefined);
      history.save(line, { ok: true, lines: teacher.type(line).lines });
    }
    expect(file.read()).toBe("assign feed due tomorrow\n");
  });

  test("a sign-out that gets no answer still leaves nothing", async () => {
    const { terminal, peer, expectNothingLeft } = await afterTelling();
    terminal.type("sign out\r");
    await peer.next();
    peer.socket.terminate();
    expect(await terminal.exit()).toEqual(CLEAN_EXIT);
    await terminal.shows(/^You are signed out here/);
    expectNothingLeft();
  });

  test("so does being shown out by a teacher", async () => {
    const { terminal, peer, expectNothingLeft } = await afterTelling();
    peer.send({ type: "event", kind: "goodbye", lines: ["Your password was reset."] });
    peer.socket.close(4003);
    await terminal.exit();
    await terminal.shows(/^Your password was reset\.$/);
    expectNothingLeft();
  });
});
