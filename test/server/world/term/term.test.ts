/** The fixture is what the first release sent for this script. Today's town may add lines, and may not lose one. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { TestTown } from "../../../support/town.ts";
import { missingFrom } from "./compare.ts";
import { playTerm, transcript } from "./script.ts";

const released = readFileSync(new URL("../../../fixtures/released-term.txt", import.meta.url), "utf8")
  .trim()
  .split(/\r?\n(?=> )/);

test("a class's term gives the first release's frames", () => {
  let index = 0;
  for (const played of playTerm(TestTown, 7, released.length)) {
    const today = transcript(played);
    expect(missingFrom(today, released[index++]), `step ${index}:\n${today}`).toEqual([]);
  }
  expect(index).toBe(1200);
});
