import { expect, test } from "vitest";
import { TestTown } from "../../../../support/town.ts";

function fortnight(seed) {
  const ada = new TestTown({ seed }).join("Ada");
  return Array.from({ length: 14 }, () => {
    const [, today, tomorrow] = /It is a (\w+) dawn.*Tomorrow will be (\w+)/s.exec(ada.type("weather").text);
    expect(ada.type("look").text).toContain(`It is a ${today} dawn.`);
    ada.type("sleep");
    return { today, tomorrow };
  });
}

test("the weather follows from the seed, and the forecast comes true", () => {
  const days = fortnight(1);
  expect(fortnight(1)).toEqual(days);
  expect(fortnight(2)).not.toEqual(days);
  expect(days.slice(1).map(({ today }) => today)).toEqual(days.slice(0, -1).map(({ tomorrow }) => tomorrow));
});

test("look notices the time of day", () => {
  const town = new TestTown();
  const ada = town.join("Ada");
  const times = [0, 9, 9, 9].map((ticks) => (town.tick(ticks), /It is a \w+ (\w+)\./.exec(ada.type("look").text)[1]));
  expect(times).toEqual(["dawn", "morning", "afternoon", "evening"]);
});

test("in a round whose prices follow the weather, it is not called scenery", () => {
  const [, ada] = new TestTown().race("10 weather", "Ada");
  expect(ada.type("weather").text).toMatch(/grub/i);
  expect(ada.type("weather").text).not.toContain("changes nothing");
});
