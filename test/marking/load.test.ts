import { availableParallelism } from "node:os";
import { expect, test } from "vitest";
import { markProgram } from "../../marking/index.ts";
import { launch } from "../support/processes.ts";
import { lacks } from "../support/programs.ts";
import { lost, marksOf, solution, wordsOf } from "./support.ts";

/** Until the test ends. */
async function makeBusy() {
  const spin = "console.log('busy'); for (const end = Date.now() + 60_000; Date.now() < end; );";
  const spinners = Array.from({ length: Math.min(4, availableParallelism()) }, () =>
    launch(process.execPath, ["-e", spin]),
  );
  await Promise.all(spinners.map((spinner) => spinner.waitFor(/busy/)));
}

test("a program runs out of work at the same case, on a machine that is busy or not", async () => {
  const slow = solution("helpers.py", ["def hatch(eggs):", "def hatch(eggs):\n    sum(range(50 * eggs))"]);
  const mark = () => marksOf("helpers.py", slow.replace(/def lay_eggs/, "def other"), { limits: { workSeconds: 0.1 } });
  const idle = await mark();
  expect(lost(idle)).toMatchObject({ hatch: 0 });
  expect(wordsOf(idle)).toMatch(/hatch\(\d\d+\) should.*took too long/);

  await makeBusy();
  expect(await mark()).toEqual(idle);
});

test.skipIf(lacks("java", "javac", "bwrap"))("Java in two files gets full marks on a busy machine", async () => {
  await makeBusy();
  const files = new Map(["Main.java", "Business.java"].map((name) => [name, solution(`java/${name}`)]));
  const verdict = await markProgram({ assignment: "landscaper", files, entry: "Main.java" });
  expect(verdict).toMatchObject({ status: "marked" });
  expect(wordsOf(verdict.marks)).toBe("");
});
