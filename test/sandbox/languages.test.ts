/** Python and JavaScript in `wasm`, as beginners write them. */
import { format } from "node:util";
import { describe, expect, test } from "vitest";
import { run } from "../../sandbox/index.ts";
import { javascript, programOf, python } from "./support.ts";

const READLINE = "require('readline').createInterface({ input: process.stdin, output: process.stdout })";

test.each([
  [python, "import random, time\nprint(random.random(), {'a', 'b', 'c'}, time.time())"],
  [javascript, "console.log(Math.random(), Date.now())"],
])("the seed decides the whole run, and its work (%#)", async (language, source) => {
  const first = await language(source, { seed: 1 });
  expect(await language(source, { seed: 1 })).toEqual(first);
  expect((await language(source, { seed: 2 })).stdout).not.toBe(first.stdout);
});

test("an hour's sleep passes at once, and shows on the clock", async () => {
  expect((await python("import time\nt = time.time()\ntime.sleep(3600)\nprint(round(time.time() - t))")).stdout).toBe(
    "3600\n",
  );
  const timers =
    "const t = Date.now(); setTimeout(() => console.log(Math.round((Date.now() - t) / 1000)), 3.6e6); setTimeout(console.log, 5, 'first')";
  expect((await javascript(timers)).stdout).toBe("first\n3600\n");
});

test.each([
  [python, "import time\nend = time.time() + 60\nwhile time.time() < end: pass"],
  [javascript, "const end = Date.now() + 60000; while (new Date().getTime() < end);"],
])("a minute of watching the clock is little work (%#)", async (language, source) => {
  expect(await language(source, { limits: { workSeconds: 0.01 } })).toMatchObject({ ending: "done" });
});

test.each([
  ["main.py", "import numpy", "unavailable"],
  ["main.py", "import tabulate", "unavailable"],
  ["main.py", "import tkinter", "unavailable"],
  ["main.py", "import asyncio\nasyncio.run(asyncio.sleep(1))", "unavailable"],
  ["main.py", "import helper", "crash"],
  ["main.py", "import Helpers", "crash"],
  ["main.py", "import maths", "crash"],
  ["main.js", "require('chalk')", "unavailable"],
  ["main.js", "import x from 'lodash'", "unavailable"],
  ["main.js", "require('helpers')", "crash"],
  ["main.js", "require('promt-sync')", "crash"],
  ["main.js", "import './helper.js'", "crash"],
])("in %s, %s ends as %s", async (entry, source, ending) => {
  const ran = await run(programOf({ [entry]: source, "helpers.py": "", "helpers.js": "" }));
  expect(ran).toMatchObject({ ending, error: { file: entry } });
  expect(ran.reason.includes("--sandbox")).toBe(ending === "unavailable");
});

describe("Python", () => {
  test("its own files come first, from the entry's folder", async () => {
    const files = {
      "src/main.py": "import string, sys\nfrom shop.prices import EGG\nprint(string.OWN, EGG, __name__, sys.argv)",
      "src/string.py": "OWN = 1",
      "src/shop/prices.py": "EGG = 2",
    };
    const ran = await run({ ...programOf(files), command: ["python", "-u", "./src/main.py", "x"] });
    expect(ran.stdout).toBe("1 2 __main__ ['src/main.py', 'x']\n");
  });

  test("clearing the screen, exit() and a saved file work", async () => {
    const source =
      "import os\nos.system('clear')\nwith open('save', 'a') as f: f.write('ok')\nprint(open('save').read())\nexit()";
    expect(await python(source)).toMatchObject({ ending: "done", stdout: "ok\n" });
    expect(await python("raise SystemExit(3)")).toMatchObject({ ending: "crash", exitCode: 3 });
  });

  test("a driver calls the host apart from what is printed", async () => {
    const program = programOf({}, { "driver.py": "import _host\nprint(_host.call({'buy': 'é' * 50_000}))" });
    const ran = await run(program, { host: ({ buy }) => [buy.length] });
    expect(ran).toMatchObject({ ending: "done", stdout: "[50000]\n" });
  });

  test("the traceback has no frame of ours", async () => {
    const { stderr } = await run(programOf({ "own.py": "pritn(1)" }, { "driver.py": "import own" }));
    expect(stderr.match(/File ".*"/g)).toEqual(['File "/work/own.py"']);
    expect(stderr).toContain("Did you mean: 'print'?");
  });
});

describe("JavaScript", () => {
  test.each([
    `const rl = ${READLINE}; rl.question("? ", (a) => rl.question("? ", (b) => (console.log(a + b), rl.close())))`,
    `const rl = ${READLINE}, all = []; rl.setPrompt("? "); rl.prompt(); rl.on("line", (l) => all.push(l) < 2 ? rl.prompt() : rl.close()).on("close", () => console.log(all.join("")))`,
    `const rl = ${READLINE}; (async () => { let all = ""; rl.output.write("? "); for await (const l of rl) { if ((all += l).length > 1) break; await new Promise((r) => setTimeout(r, 99)); rl.output.write("? ") } console.log(all); process.exit() })()`,
    `import * as readline from "node:readline/promises"; import { stdin as input, stdout as output } from "node:process"; const rl = readline.createInterface({ input, output }); console.log(await rl.question("? ") + await rl.question("? ")); rl.close()`,
    `const rl = ${READLINE}, ask = require("util").promisify(rl.question).bind(rl); console.log(await ask("? ") + await ask("? ")); rl.close()`,
    `const prompt = require("prompt-sync")({ sigint: true }); console.log(prompt("? ") + prompt("? "))`,
    `import make from "prompt-sync"; const prompt = make(); console.log(prompt("? ") + prompt("? "))`,
    `const { question, questionInt } = require("readline-sync"); console.log(question("? ") + questionInt("? "))`,
    `alert(prompt("? ") + prompt("? "))`,
    `const fs = require("fs"), b = Buffer.alloc(9), ask = () => (fs.writeSync(1, "? "), b.toString("utf8", 0, fs.readSync(0, b, 0, 9)).trim()); console.log(ask() + ask())`,
    `let all = ""; process.stdout.write("? "); process.stdin.on("data", (d) => { all += d.toString().trim(); if (all.length < 2) process.stdout.write("? "); else console.log(all), process.stdin.pause() })`,
  ])("each line is asked for after its prompt: %s", async (source) => {
    const heard = [];
    const ran = await javascript(source, { input: (printed) => `${heard.push(printed)}\n` });
    expect(ran).toMatchObject({ ending: "done", stdout: "? ? 12\n", stderr: "" });
    expect(heard).toEqual(["? ", "? "]);
  });

  test.each([
    `process.stdout.write(require("fs").readFileSync(0, "utf8"))`,
    `import { readFileSync } from "fs"; process.stdout.write(readFileSync("/dev/stdin").toString())`,
    `let all = ""; process.stdin.setEncoding("utf8").on("data", (d) => (all += d)).on("end", () => process.stdout.write(all))`,
    `for await (const part of process.stdin) process.stdout.write(part)`,
    `for await (const line of ${READLINE}) console.log(line)`,
    `const next = ${READLINE}[Symbol.asyncIterator](); for (let l; !(l = await next.next()).done; ) console.log(l.value)`,
  ])("all the input can be read: %s", async (source) => {
    expect(await javascript(source, { input: "é\n\nb\n" })).toMatchObject({ ending: "done", stdout: "é\n\nb\n" });
  });

  test("a file's own assertions hold and fail as in Node", async () => {
    const holding = `const a = require("assert");
      a.equal("1", 1); a.notEqual(1, 2); a.notStrictEqual("1", 1); a.deepStrictEqual([1], [1]); a.notDeepEqual([1], [2]);
      a.throws(() => a.strictEqual([], [])); a.throws(() => a.throws(() => {})); a.doesNotThrow(() => {});
      a.throws(() => a.strict.equal("1", 1)); a.throws(() => require("assert/strict").equal("1", 1));`;
    expect(await javascript(holding)).toMatchObject({ ending: "done" });
    expect((await javascript('require("assert").equal(1, 2)')).error).toMatchObject({ kind: "AssertionError" });
  });

  test("console.log formats as Node does", async () => {
    const values = `["%s has %d", "Ada", 3, { a: [1, { b: { c: {} } }], s: "x" }, new Map([[1, 2]]), -0, 1e21, null, new (class Hen { age = 1 })(), (1234.5).toLocaleString("en-US")]`;
    const expected = format(
      "%s has %d",
      "Ada",
      3,
      { a: [1, { b: { c: {} } }], s: "x" },
      new Map([[1, 2]]),
      -0,
      1e21,
      null,
      "Hen { age: 1 } 1,234.5",
    );
    expect((await javascript(`console.log(...${values})`)).stdout).toBe(`${expected}\n`);
  });

  test("its own files and a bundled package load either way", async () => {
    const files = {
      "main.js": `import { a } from "./lib/a.js"; import b, { two } from "./b.cjs"; import colour from "colour"; console.log(a, b.two + two, colour)`,
      "lib/a.js": `export const a = import.meta.url`,
      "b.cjs": `exports.two = require("./rules").two * require("plain")`,
      "rules.json": `{ "two": 2 }`,
      "node_modules/plain/index.js": `module.exports = 1`,
      "node_modules/colour/package.json": `{ "exports": { ".": { "import": "./src/main.js" } } }`,
      "node_modules/colour/src/main.js": `export default "red"`,
    };
    expect(await run(programOf(files))).toMatchObject({ stderr: "", stdout: "file:///work/lib/a.js 4 red\n" });
  });

  test("a driver calls the host, and the stack has no frame of ours", async () => {
    const program = programOf(
      { "own.js": "module.exports = (n) =>\n  n.x.y" },
      { "driver.js": `require("./own")(require("_host").call(2))` },
    );
    const ran = await run(program, { host: (n) => n + 1 });
    expect(ran.error).toMatchObject({ kind: "TypeError", file: "own.js", line: 2 });
    expect(ran.stderr.trim().split("\n")).toHaveLength(2);
  });
});
