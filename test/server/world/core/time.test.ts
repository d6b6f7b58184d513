import { expect, test } from "vitest";
import { TestTown } from "../../../support/town.ts";

test("a day is 30 ticks, and the timer stands still while nobody is signed in", () => {
  const town = new TestTown();
  town.tick(100);
  const ada = town.join("Ada");
  town.tick(29);
  expect(ada.state).toMatchObject({ tick: 29, day: 1, weekday: "Monday" });
  town.tick();
  expect(ada.heard()).toBe("The sun rises on day 2, Tuesday.");
});

test("sleep names who is awake, and the last sleeper brings the harvest and the morning", () => {
  const town = new TestTown({ tickMs: 0 });
  const [ada, bob] = [town.join("Ada"), town.join("Bob"), town.teacher()];
  expect(ada.type("sleep").text).toBe("You go to sleep. Still awake: Bob.");
  town.tick(100);
  ada.heard();
  expect(bob.type("buy 1", "plant", "sleep")).toMatchObject({
    lines: ["You go to sleep.", "You harvested a beautiful flower.", "The sun rises on day 2, Tuesday."],
    prompt: "[30 $4] Command: ",
  });
  expect(ada.heard()).toBe("The sun rises on day 2, Tuesday.");
  expect(ada.state.asleep).toBe(false);
});

test("a move wakes a sleeper; talk, looking and a refused move do not", () => {
  const town = new TestTown();
  const [ada] = [town.join("Ada"), town.join("Bob")];
  ada.type("sleep", "say hello", "look", "south", "status", "top", "buy 99 seeds");
  expect(ada.state.asleep).toBe(true);
  expect(ada.type("mow").lines[0]).toBe("You wake up.");
  expect(ada.state.asleep).toBe(false);
});

test("the night waits two minutes for a silent player, and not at all for one who left", () => {
  const town = new TestTown({ tickMs: 0 });
  const [ada, bob] = [town.join("Ada"), town.join("Bob")];
  ada.type("sleep");
  town.idle(119_999);
  expect(ada.state.day).toBe(1);
  town.idle(1);
  expect(ada.state.day).toBe(2);
  bob.type("look");
  ada.type("sleep");
  bob.leave();
  town.idle(0);
  expect(ada.state.day).toBe(3);
});

test("sleep is refused only while missing feed could still be bought", () => {
  const ada = new TestTown({ rules: { dailyGrubs: 5 } }).join("Ada");
  expect(ada.type("farm start", "sleep")).toMatchObject({
    code: "short_of_feed",
    text: expect.stringMatching(/8 grubs short/),
  });
  expect(ada.type("buy grubs", "sleep").text).toMatch(/0 chickens fed, 1 sold unfed/);
});
