import { expect, test } from "vitest";
import { endDay } from "../../../../../server/world/core/time.ts";
import { ENTRIES } from "../../../../../server/world/life/works/pastimes/entries.ts";
import { WORKS } from "../../../../../server/world/life/works/records.ts";
import { builders, setWorks } from "./site.ts";

function at(place, names, settings) {
  const [town, ...players] = builders(names, settings);
  setWorks(town, { finished: 4 });
  for (const player of players) player.type(`go ${place}`);
  for (const player of players) player.heard();
  return [town, ...players];
}

test("a pastime needs its work, and says where it is", () => {
  const [town, ada] = builders(["Ada"]);
  expect(ada.type("skim").text).toContain("yet to build one");
  setWorks(town, { finished: 2 });
  expect(ada.type("skim").text).toContain("Type: go pond");
});

test("a band grows with each different instrument, and lasts a day", () => {
  const [town, ada, bob, cy] = at("bandstand", ["Ada", "Bob", "Cy"]);
  expect(ada.type("play the tuba").text).toContain("A pigeon");
  expect(bob.type("play tuba").text).toContain("The chest holds: fiddle");
  expect(bob.type("play violin").text).toContain("A duet!");
  cy.type("play");
  expect(ada.heard()).toMatch(/Bob joins[^]*A trio![^]*A band of three/);
  expect(ada.type("look").text).toContain("Ada on tuba, Bob on fiddle and Cy on");
  town.act(undefined, endDay);
  expect(ada.type("look").text).not.toContain("Playing");
});

test("a band joins in with whoever dances to it, and an empty bandstand does not", () => {
  const [, ada, bob] = at("bandstand", ["Ada", "Bob"]);
  expect(bob.type("dance").text + bob.heard()).not.toContain("tuba");
  ada.type("play the tuba");
  bob.heard();
  bob.type("dance");
  expect(bob.heard()).toMatch(/^The tuba /m);
  expect(ada.heard()).toMatch(/^The tuba /m);
});

test("each has three stones a day, and friends on the bank add skips", () => {
  const skips = (names) => {
    const [, ada] = at("pond", names);
    const thrown = [1, 2, 3].map(() => Number(/(\d+) skips/.exec(ada.type("skim a stone").text)[1]));
    expect(ada.type("skim hard").code).toBe("over_limit");
    expect(ada.type("look").text).toContain(`Ada leads today, with ${Math.max(...thrown)} skips.`);
    return thrown;
  };
  expect(skips(["Ada", "Bob", "Cy"])).toEqual(skips(["Ada"]).map((alone) => alone + 2));
});

test("the room mends one word together, and a wrong word is never passed on", () => {
  const [, ada, bob] = at("library", ["Ada", "Bob"]);
  expect(ada.type("spell E").text).toContain("_ E _ _");
  expect(bob.type("spell e").text).toContain("has been tried");
  expect(bob.type("spell rude").text).toContain("Blots: 1 of 6");
  expect(ada.heard()).not.toMatch(/rude/i);
  expect(bob.type("spell r", "spell n", "spell t").text).toContain("RENT is mended!");
  expect(ada.type("spell variable").text).toContain("2 in a row");
  expect(ada.type(...Array.from("bcefgh", (letter) => `spell ${letter}`)).text).toContain("It was LANDLORD.");
  expect(ENTRIES.filter(([word]) => !/^[a-z]+$/.test(word))).toEqual([]);
});

test("ringers take turns, and one slip ends the peal", () => {
  const [, ada, bob] = at("clock tower", ["Ada", "Bob"]);
  const calls = "1,2,ding,4,dong,ding,7,8,ding,dong,11,ding,13,14,ding dong".split(",");
  for (const [i, call] of calls.entries()) {
    expect([ada, bob][i % 2].type(`ring ${call}`).text).toContain(`You ring: ${call.toUpperCase()}`);
  }
  expect(ada.type("ring 16").text).toContain("It is Bob's turn");
  expect(bob.type("ring dong").text).toMatch(/It wanted: 16[^]*ends at 15, a town record/);
  expect(ada.type("ring 1", "ring 2", "look").text).toContain("The peal stands at 2.");
});

test("a pastime cannot flood the room, and a muted player's is not passed on", () => {
  const [town, ada, bob] = at("bandstand", ["Ada", "Bob"], { limitTalk: true });
  expect(ada.type(...Array(6).fill("play")).code).toBe("rate_limited");
  town.teacher().type("mute Bob");
  ada.heard();
  expect(bob.type("play").code).toBeUndefined();
  expect(ada.heard()).toBe("");
});

test("an erased student is in no pastime", () => {
  const [town, ada, bob] = at("pond", ["Ada", "Bob"]);
  bob.type("skim", "go clock tower", "ring 1", "go bandstand", "play");
  town.teacher().confirm("remove Bob");
  const { band, pond, peal } = WORKS.of(town.world);
  expect([band.players, pond.leader, peal.ringers]).toEqual([[], null, []]);
  expect(ada.type("look").text).not.toContain("Bob");
});
