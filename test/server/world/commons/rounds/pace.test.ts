import { describe, expect, test } from "vitest";
import { TestTown } from "../../../../support/town.ts";

test.each([
  ["60s", 2000, /^The pace has changed. A day lasts 60 seconds.$/],
  ["60 Seconds", 2000, /60 seconds.$/],
  ["1 minute", 2000, /60 seconds.$/],
  ["1.5 min", 3000, /90 seconds.$/],
  ["50 secs a day", 1667, /50 seconds.$/],
  ["3s", 100, /3 seconds.$/],
  ["2000ms", 2000, /60 seconds.$/],
  ["2000 ms", 2000, /60 seconds.$/],
  ["60", 60, /1.8 seconds.\n.*type: pace 60s$/],
  ["0", 0, /no timer.*slept.$/],
  ["9999 minutes", 1000, /type: pace 60s/],
  ["2 hours", 1000, /pace 60s/],
])("pace %s", (typed, tickMs, reply) => {
  const town = new TestTown();
  expect(town.teacher().type(`pace ${typed}`).text).toMatch(reply);
  expect(town.world.tickMs).toBe(tickMs);
});

describe("with allow early on", () => {
  function race() {
    const town = new TestTown();
    const [teacher, ada, bob] = town.race("9 farm", "Ada", "Bob");
    teacher.type("allow early on");
    return { town, ada, bob };
  }

  test("a timed day ends once every racer has slept, or else on the timer", () => {
    const { town, ada, bob } = race();
    expect(ada.type("buy grubs", "sleep").view.day).toBe(1);
    expect(bob.type("buy grubs", "sleep").view.day).toBe(2);
    ada.type("buy grubs", "sleep");
    town.tick(30);
    expect(ada.state.day).toBe(3);
  });

  test("a racer who drops out costs one day's timer", () => {
    const { town, ada, bob } = race();
    for (const player of [bob, ada]) player.type("sleep anyway");
    bob.leave();
    expect(ada.type("sleep anyway").view.day).toBe(2);
    town.tick(30);
    expect(ada.type("sleep anyway").view.day).toBe(4);
  });
});
