import { readFileSync, writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { describe, expect, test } from "vitest";
import { startDrivenServer } from "../support/driven-server.ts";
import { join, PASSWORD } from "../support/players.ts";
import { CLIENT, run, tempFolder } from "../support/processes.ts";
import { lacks } from "../support/programs.ts";
import { CLEAN_EXIT, COMMAND, seated } from "./seats.ts";
import { KEY } from "./pseudo-terminal.ts";

const LINES = ["buy 1", "", "\tquit  ", `# ${"é".repeat(2000)}`, "put x.py", ...Array(400).fill("mow")];
const TEXT = `${LINES.join("\n")}\n`;

async function filesOnServer({ url }, ...names) {
  const ada = await join(url, "Ada");
  expect(ada.state).toMatchObject({ garden: { seeds: 0 }, lawns: { daysWorked: 0 } });
  return Promise.all(names.map(async (load) => (await ada.request({ load })).file?.text));
}

test("a pipe types files and puts them, and runs no line of one that is refused", async () => {
  const [server, folder] = [await startDrivenServer(["--tick-ms", 0]), tempFolder()];
  const [wide, large] = [joinPath(folder, "wide.py"), joinPath(folder, "large.py")];
  writeFileSync(wide, Buffer.from("\uFEFFif café:\r\n\tpass\r\n", "utf16le"));
  writeFileSync(large, "x".repeat(300_000));
  const old = joinPath(folder, "old.py");
  writeFileSync(old, Buffer.from("pass\n# café\n", "latin1"));
  const puts = [wide, large, old, folder, "absent.py"].map((path) => `put ${path}`);
  const input = ["Ada", PASSWORD, "edit a.py", ...LINES, ".", "edit ../x", ...LINES, ".", ...puts].join("\n");
  const { code, stdout } = await run(process.execPath, [CLIENT, server.url], { input });
  expect(stdout).toMatch(
    /Saved a\.py.*slash.*Saved wide\.py.*32 KiB.*Line 2 of old.py is not UTF-8.*is not a file.*has no file absent\.py/s,
  );
  expect(code).toBe(0);
  expect(await filesOnServer(server, "a.py", "wide.py")).toEqual([TEXT, "if café:\r\n\tpass\r\n"]);
});

describe.skipIf(lacks("python3") || process.platform === "win32")("in a real terminal", () => {
  test("$EDITOR has the keys and the screen, and a paste goes round it", async () => {
    const server = await startDrivenServer(["--tick-ms", 0]);
    const terminal = await seated(server, { env: { EDITOR: "echo ready; head -n 1 >" } });
    const bob = await join(server.url, "Bob");
    terminal.type("edit a.py\r");
    await terminal.shows(/ready/);
    await bob.type("say hello");
    terminal.type("print(1)\r");
    await terminal.shows(/Saved a\.py: 1 line\.\nBob says.*hello/);
    terminal.type(["edit b.py", ...LINES, ".", "edit ../x", "buy 1", ".", ""].join("\r"));
    await terminal.shows(/neither saved nor run/);
    terminal.type(KEY.ctrlC);
    expect(await terminal.exit()).toEqual(CLEAN_EXIT);
    expect(await filesOnServer(server, "a.py", "b.py")).toEqual(["print(1)\n", TEXT]);
  });

  test("what cannot be saved is kept on this computer", async () => {
    const server = await startDrivenServer(["--tick-ms", 0]);
    const env = { EDITOR: "seq 20000 >", TMPDIR: tempFolder() };
    const terminal = await seated(server, { env, columns: 250 });
    await terminal.answer(COMMAND, "edit a.py");
    await terminal.shows(/32 KiB.*\n.*type: put /);
    expect(readFileSync(/type: put (.*)/.exec(terminal.text())[1], "utf8")).toMatch(/\n20000\n$/);
  });
});
