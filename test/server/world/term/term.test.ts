/** The fixture is what the first release sent. It is never written again. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { TestTown } from "../../../support/town.ts";
import { inAnyOrder, playTerm, transcript } from "./script.ts";

const released = readFileSync(new URL("../../../fixtures/released-term.txt", import.meta.url), "utf8")
  .trim()
  .split(/\r?\n(?=> )/);

test("a class's term gives the first release's frames", () => {
  let index = 0;
  for (const played of playTerm(TestTown, 2, released.length)) {
    expect(inAnyOrder(transcript(played)), `step ${index}`).toBe(inAnyOrder(released[index++].replaceAll("\r", "")));
  }
  expect(index).toBe(1200);
});
