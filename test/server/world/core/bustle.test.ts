import { expect, test } from "vitest";
import { TestTown } from "../../../support/town.ts";

const comings = (player) => player.heard().match(/.*(arrives|leaves|come or gone).*/g);

test.each([0, 1, 3])("44 sign-ups, %i seconds apart, are a few names and then a count now and then", (seconds) => {
  const town = new TestTown();
  const teacher = town.teacher();
  for (let i = 0; i < 44; i++) {
    town.join(`Pupil${i}`);
    town.tick(seconds);
  }
  town.tick(15);
  const lines = comings(teacher);
  expect(lines[0]).toBe("Pupil0 arrives in town.");
  expect(lines.length).toBeLessThanOrEqual(9 + 3 * seconds);
  expect(lines.reduce((sum, line) => sum + (Number.parseInt(line) || 1), 0)).toBe(44);

  town.tick(90);
  town.join("Late");
  expect(comings(teacher)).toEqual(["Late arrives in town."]);
});
