import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { CLIENT, run, tempFolder } from "../../support/processes.ts";

/** A right solution, with each pair's first text replaced by its second. */
export function solution(name, ...changes) {
  return changes.reduce(
    (text, [right, wrong]) => {
      expect(text).toContain(right);
      return text.replace(right, () => wrong);
    },
    readFileSync(join(import.meta.dirname, "solutions", name), "utf8"),
  );
}

export function folderWith(files, folder = tempFolder()) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const zuckerville = (cwd, args, options) => run(process.execPath, [CLIENT, ...args], { cwd, ...options });

/** The score of each test that is short of full marks. */
export const lost = (marks) =>
  Object.fromEntries(marks.filter(({ score, maxScore }) => score < maxScore).map(({ name, score }) => [name, score]));

export const wordsOf = (marks) => marks.flatMap(({ lines }) => lines).join("\n");
