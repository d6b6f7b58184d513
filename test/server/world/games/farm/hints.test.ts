import { expect, test } from "vitest";
import { TestTown } from "../../../../support/town.ts";

test.each(["farm", "buy grubs", "sell eggs"])("%s says when a farm is over, and not to try tomorrow", (line) => {
  const ada = new TestTown().join("Ada");
  expect(ada.type("farm start", line).text).not.toMatch(/is over/);
  const starved = new TestTown().join("Bob");
  const { text } = starved.type("farm start", "sleep anyway", line);
  expect(text).toMatch(/farm is over.*type: farm start/);
  expect(text).not.toMatch(/tomorrow/);
});

test.each([0, 30])("each step that a new farm with %i eggs is told of works", (startEggs) => {
  const ada = new TestTown({ rules: { startEggs } }).join("Ada");
  const steps = /Each day, type: (.*)/.exec(ada.type("farm start").text)[1].split(", then: ");
  expect(steps.includes("sell eggs")).toBe(startEggs > 0);
  for (const step of steps) expect(ada.type(step).code, step).toBeUndefined();
});
