/** The rules of docs/architecture.md that the linter cannot see. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/processes.ts";

const sourcesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((file) => /\.(ts|yaml|html|css)$/.test(file))
    .map((file) => ({ file, text: readFileSync(join(ROOT, folder, file), "utf8") }));

test("no source file mentions the example mod, which is under 80 lines", () => {
  const sources = ["server", "shared", "client-cli"].flatMap(sourcesIn);
  expect(sources.filter(({ text }) => /fishing/i.test(text)).map(({ file }) => file)).toEqual([]);
  expect(readFileSync(join(ROOT, "docs/examples/fishing.mjs"), "utf8").split("\n").length).toBeLessThan(80);
});
