/** What is the same in every sandbox, and how one is chosen. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { chooseSandbox, END_INPUT, run, STOP, withProgram } from "../../sandbox/index.ts";
import { tempFolder } from "../support/processes.ts";
import { lacks } from "../support/programs.ts";
import { javascript, programOf, python } from "./support.ts";

for (const [kind, needs] of Object.entries({ wasm: [], system: ["bwrap", "python3"], none: ["python3"] })) {
  describe.skipIf(lacks(...needs))(kind, () => {
    test("the typist hears what was printed, after a pause too, and can end the input", async () => {
      const heard = [];
      const input = (printed) => (heard.push(printed) < 3 ? `é${heard.length}\n` : END_INPUT);
      const source =
        "import sys, time\nprint('Hello')\ntime.sleep(0.2)\nprint('Go')\nfor line in sys.stdin: print(line.upper(), end='')";
      expect(await python(source, { input }, kind)).toMatchObject({ ending: "done", exitCode: 0, reason: "" });
      expect(heard).toEqual(["Hello\nGo\n", "É1\n", "É2\n"]);
    });

    test("the typist can stop the program, and its own error is not the program's", async () => {
      const source = "while True:\n  try: input('> ')\n  except BaseException: pass";
      expect(await python(source, { input: () => STOP, prompt: /> $/ }, kind)).toMatchObject({
        ending: "stopped",
        stdout: "> ",
      });
      await expect(python(source, { input: () => JSON.parse("{") }, kind)).rejects.toThrow(SyntaxError);
    });

    test("no error is placed in a driver", async () => {
      const driver = "import shop\nprint('open')\nshop.sell()";
      const program = programOf({ "shop.py": "def sell():\n  int('ten')" }, { "driver.py": driver });
      const ran = await run(program, {}, kind);
      expect(ran).toMatchObject({ ending: "crash", stdout: "open\n" });
      expect(ran.error).toEqual({
        kind: "ValueError",
        message: "invalid literal for int() with base 10: 'ten'",
        file: "shop.py",
        line: 2,
      });
    });

    test.each([
      [python, "\nif True\n  pass", "SyntaxError"],
      [python, "import json\njson.loads('{')", "JSONDecodeError"],
      [python, "\nimport rnadom", "ModuleNotFoundError"],
      [javascript, "\nlet x = ;", "SyntaxError"],
      [javascript, "async function main() { await 1;\nmissing() }\nmain()", "ReferenceError"],
      [javascript, "\nrequire('./helpers')", "Error"],
    ])("an error has its kind and line (%#)", async (language, source, errorKind) => {
      expect(await language(source, {}, kind)).toMatchObject({ ending: "crash", error: { kind: errorKind, line: 2 } });
    });

    test("a command that names none of the files is not the program's failure", async () => {
      const ran = await run({ ...programOf({ "mine.py": "" }), command: ["python3", "game.py"] }, {}, kind);
      expect(ran).toMatchObject({ ending: "unavailable", reason: expect.stringContaining("game.py") });
    });

    test("source is read as it was saved", async () => {
      const saved = [
        Buffer.from("# -*- coding: latin-1 -*-\nprint('é')", "latin1"),
        Buffer.from("\uFEFFprint('é')\r\n", "utf16le"),
        Buffer.from("\uFEFFif 1:\r\n\tprint('é')\r\n"),
        Buffer.from("# caf\xe9\nprint('\\xe9')", "latin1"),
      ];
      for (const bytes of saved) expect((await python(bytes, {}, kind)).stdout).toBe("é\n");
    });
  });
}

test.each([
  ["python3 game.py", "wasm"],
  ["py -3 -u game.py", "wasm"],
  ["C:\\Python\\python.exe game.py", "wasm"],
  ["python3 -m game", "wasm"],
  ["node game.js", "wasm"],
  ["./game.py", "wasm"],
  ["java Game.java", "system"],
  ["./game", "system"],
])("%s runs in %s, unless another is asked for", (command, kind) => {
  expect([chooseSandbox(command.split(" ")), chooseSandbox(command.split(" "), "none")]).toEqual([kind, "none"]);
});

test("what is missing from this computer is never the program's failure", async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, "python3"), "#!/bin/sh\necho Python was not found >&2\nexit 49", { mode: 0o755 });
  vi.stubEnv("PATH", folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  const unavailable = (words) => ({ ending: "unavailable", reason: expect.stringContaining(words) });
  const java = programOf({ "Main.java": "" });
  expect(await python("", {}, "none")).toMatchObject(unavailable("no working python3"));
  expect(await run(java, {}, "none")).toMatchObject(unavailable("Cannot start java"));
  expect(await run(java, {}, "wasm")).toMatchObject(unavailable("--sandbox system"));
  expect(await run(java)).toMatchObject(unavailable("bubblewrap, which is not here"));
  expect(await python("print(1)")).toMatchObject({ stdout: "1\n" });

  const refusing = tempFolder();
  writeFileSync(join(refusing, "bwrap"), "#!/bin/sh\necho bwrap: No permissions >&2\nexit 1", { mode: 0o755 });
  vi.stubEnv("PATH", refusing);
  expect(await run(java)).toMatchObject(unavailable("cannot start here (bwrap: No permissions)"));
});

describe.skipIf(lacks("bwrap", "javac"))("Java", () => {
  test("all its files are compiled, whatever the download called them", async () => {
    const files = {
      "game-1.java": `package school;
public class Game { public static void main(String[] args) {
  System.out.print("? ");
  System.out.println(Sums.share(new java.util.Scanner(System.in).nextInt())); } }`,
      "Sums.java": "package school;\nclass Sums { static int share(int n) { return 12 / n; } }",
    };
    await withProgram(programOf(files), undefined, async (runner) => {
      expect(await runner.run({ input: () => "4\n" })).toMatchObject({ ending: "done", stdout: "? 3\n" });
      expect((await runner.run({ input: "0\n" })).error).toEqual({
        kind: "ArithmeticException",
        message: "/ by zero",
        file: "Sums.java",
        line: 2,
      });
    });
  });

  test("a file that does not compile is a crash on its line", async () => {
    const ran = await run(programOf({ "Main.java": "class Main {\n int x = 1 }" }), {}, "none");
    expect(ran).toMatchObject({ ending: "crash", error: { kind: "CompileError", file: "Main.java", line: 2 } });
  });
});
