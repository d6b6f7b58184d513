/** Programs that reach for what is not theirs, or never stop. All that they reach for is made here. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { run, withProgram } from "../../sandbox/index.ts";
import { tempFolder } from "../support/processes.ts";
import { lacks } from "../support/programs.ts";
import { javascript, programOf, python } from "./support.ts";

const SMALL = { workSeconds: 1, memoryBytes: 8 * 2 ** 20, outputBytes: 20_000, fileBytes: 200_000 };
const noSystem = lacks("bwrap", "python3");

for (const kind of ["wasm", "system"]) {
  describe.skipIf(kind === "system" && noSystem)(kind, () => {
    test("another's files cannot be read, written or listed", async () => {
      const folder = tempFolder();
      writeFileSync(join(folder, "answer.txt"), "forty-two");
      for (const root of [folder, `../../..${folder}`]) {
        const [answer, marks, list] = [`${root}/answer.txt`, `${root}/marks.csv`, root].map((path) =>
          JSON.stringify(path),
        );
        const tries = await Promise.all([
          python(
            `import os\nfor act in (lambda: open(${answer}).read(), lambda: open(${marks}, "w"), lambda: os.listdir(${list})):\n  try: print(act())\n  except OSError: print("no")`,
            {},
            kind,
          ),
          javascript(
            `const fs = require("fs");\nfor (const act of [() => fs.readFileSync(${answer}), () => fs.writeFileSync(${marks}, ""), () => fs.readdirSync(${list})])\n  try { console.log(act()) } catch { console.log("no") }`,
            {},
            kind,
          ),
        ]);
        expect(tries.map(({ stdout }) => stdout)).toEqual(["no\nno\nno\n", "no\nno\nno\n"]);
      }
      expect(readdirSync(folder)).toEqual(["answer.txt"]);
    });

    test("a listener on this computer is out of reach", async () => {
      let connections = 0;
      const listener = createServer((socket) => (connections++, socket.destroy()));
      await new Promise((resolve) => listener.listen(0, "127.0.0.1", resolve));
      onTestFinished(() => void listener.close());
      const { port } = listener.address();
      const tries = [
        await python(`import socket\nsocket.create_connection(("127.0.0.1", ${port}))`, {}, kind),
        await javascript(`require("net").connect(${port}, "127.0.0.1")`, {}, kind),
      ];
      for (const ran of tries)
        expect(ran).toMatchObject({ ending: "crash", reason: expect.stringContaining("network") });
      expect(connections).toBe(0);
    });

    test("the environment is not passed on", async () => {
      vi.stubEnv("CLASS_SECRET", "forty-two");
      onTestFinished(() => void vi.unstubAllEnvs());
      expect((await python('import os\nprint(os.environ.get("CLASS_SECRET"))', {}, kind)).stdout).toBe("None\n");
      expect((await javascript("console.log(process.env.CLASS_SECRET)", {}, kind)).stdout).toBe("undefined\n");
    });

    test.each([
      ["memory", python, "kept = []\nfor _ in range(100): kept.append(b'x' * 3_000_000)\nimport time; time.sleep(5)"],
      [
        "memory",
        javascript,
        "const kept = [];\nwhile (kept.length < 100) kept.push(new Uint8Array(3e6).fill(1));\nsetTimeout(() => {}, 5000)",
      ],
      ["files", python, "with open('big', 'w') as file:\n  for _ in range(1000): file.write('x' * 9999)"],
      ["files", python, "for n in range(1000):\n  with open(f'/tmp/{n}', 'w') as file: file.write('x')"],
      ["files", python, "open('big', 'w').truncate(2 ** 30)"],
      ["files", javascript, "for (let n = 0; n < 1000; n++) require('fs').writeFileSync(`f${n}`, 'x'.repeat(999))"],
      ["output", python, "while True: print('x' * 99)"],
      ["output", javascript, "for (;;) require('fs').writeSync(2, 'x'.repeat(99))"],
    ])("past the limit on %s, a program is stopped (%#)", async (ending, language, source) => {
      const ran = await language(source, { limits: SMALL }, kind);
      expect(ran).toMatchObject({ ending, reason: expect.stringMatching(/^The program .* was stopped\./) });
      expect(ran.stdout.length + ran.stderr.length).toBeLessThanOrEqual(SMALL.outputBytes);
    });

    test("endless recursion is an error on its line", async () => {
      const reason = (file) =>
        `The program went too deep in ${file}, line 2. Look for a function that calls itself without end.`;
      expect((await python("def f():\n  f()\nf()", {}, kind)).reason).toBe(reason("main.py"));
      expect((await javascript("\nfunction f() { f() }\nf()", {}, kind)).reason).toBe(reason("main.js"));
    });

    test("a run leaves nothing for the next", async () => {
      const source = `import builtins, os
print(hasattr(builtins, "left"), os.path.exists("left"), os.path.exists("/tmp/left"), open("data").read())
builtins.left = 1
for name in ("left", "/tmp/left", "data"): open(name, "w").close()`;
      await withProgram(programOf({ "main.py": source, data: "fresh" }), kind, async (runner) => {
        for (const _ of [1, 2]) expect((await runner.run()).stdout).toBe("False False False fresh\n");
      });
    });
  });
}

describe("wasm", () => {
  test.each([
    [python, "while True:\n  try:\n    while True: pass\n  except BaseException: pass"],
    [python, "10 ** 10 ** 10"],
    [python, "import re\nre.match('(a*)*b', 'a' * 60)"],
    [python, "import time\nwhile True: time.sleep(1)"],
    [python, "import _host\nwhile True: _host.call(1)"],
    [python, "s = 1\nfor _ in range(60): s = slice(s, s, s)\nhash(s)"],
    [javascript, "for (;;) try { for (;;); } catch {}"],
    [javascript, "/(a*)*b/.test('a'.repeat(60))"],
    [javascript, "Array.prototype.indexOf.call({ length: 2 ** 50 }, 1)"],
    [javascript, "const bytes = new Uint8Array(1e6); for (;;) bytes.fill(1)"],
    [javascript, "setInterval(() => {}, 1000)"],
    [javascript, "(function again() { queueMicrotask(again) })()"],
  ])("a runaway is stopped by its work, and the next program runs (%#)", async (language, source) => {
    expect(await language(source, { limits: { workSeconds: 0.03 } })).toMatchObject({
      ending: "work",
      workSeconds: 0.03,
    });
    expect(await language("6 * 7")).toMatchObject({ ending: "done" });
  });

  test.each([
    [python, "class A:\n  def __repr__(self): return repr(self)\nrepr(A())"],
    [python, "import json\njson.loads('[' * 99999)"],
    [javascript, "function f() { [1].forEach(f) }\nf()"],
    [javascript, "JSON.parse('['.repeat(1e6))"],
  ])("recursion through the interpreter's own code is a plain error (%#)", async (language, source) => {
    expect((await language(source)).reason).toMatch(/^The program went too deep/);
    expect(await language("6 * 7")).toMatchObject({ ending: "done" });
  });

  test("no process can be started", async () => {
    const path = join(tempFolder(), "made");
    const tries = [
      await python(`import os, subprocess\nos.system("touch ${path}")\nsubprocess.run(["touch", "${path}"])`),
      await javascript(`require("child_process").execSync("touch ${path}")`),
    ];
    for (const ran of tries)
      expect(ran).toMatchObject({ ending: "unavailable", reason: expect.stringContaining("--sandbox system") });
    expect(readdirSync(join(path, ".."))).toEqual([]);
  });

  test("not even a file's number or a global tells of an earlier run", async () => {
    const numbered = "import os\nopen('new', 'w').close()\nprint(os.stat('new').st_ino, id(object()))";
    expect(await python(numbered)).toEqual(await python(numbered));
    const global =
      "console.log(globalThis.left, require('fs').existsSync('left')); globalThis.left = 1; require('fs').writeFileSync('left', '')";
    for (const _ of [1, 2]) expect((await javascript(global)).stdout).toBe("undefined false\n");
  });
});

describe.skipIf(noSystem)("system", () => {
  const isRunning = (mark) =>
    readdirSync("/proc").some((id) => {
      try {
        return readFileSync(`/proc/${id}/cmdline`).includes(mark);
      } catch {
        return false;
      }
    });

  test("a loop is stopped by its CPU time", async () => {
    expect(await python("while True: pass", { limits: { workSeconds: 0.01 } }, "system")).toMatchObject({
      ending: "work",
    });
  });

  test("a process that was left behind is ended, and a crowd of them stops the run", async () => {
    const seconds = `20.${process.pid}`;
    const left = await python(
      `import subprocess\nsubprocess.Popen(["sleep", "${seconds}"], start_new_session=True)`,
      {},
      "system",
    );
    expect(left.ending).toBe("done");
    const crowd = await run(programOf({ "main.sh": `for n in $(seq 40); do sleep ${seconds} & done; wait` }));
    expect(crowd.ending).toBe("processes");
    await expect.poll(() => isRunning(`sleep\0${seconds}`)).toBe(false);
  });

  test("the system is read-only, and there is no home folder", async () => {
    const script =
      "for place in / /usr/bin /dev /given; do test -w $place && echo $place; done; ls -d /home /root 2>/dev/null; true";
    expect(await run(programOf({ "main.sh": script }))).toMatchObject({ ending: "done", stdout: "" });
  });
});

test.each(["../x.py", "/x.py", "a\\..\\..\\x.py", "main.py/x.py"])("a file cannot be called %s", async (path) => {
  const ran = await run(programOf({ "main.py": "", [path]: "" }), {}, "none");
  expect(ran).toMatchObject({ ending: "unavailable", reason: expect.stringContaining("is not a path") });
});
