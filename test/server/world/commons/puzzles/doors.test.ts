import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { WAYS } from "../../../../../server/world/core/town.ts";
import { suggestedMoves } from "../../../../../server/world/core/view.ts";
import { save } from "../../../../support/homes.ts";
import { TestTown } from "../../../../support/town.ts";

const ROOMS = ["hall", "attic", "crypt", "vault", "study"];
const ITEMS = ["pin", "fob"];
const [FLAG, LAST] = ["pulled", ROOMS.length - 1];

const room = fc.nat(LAST);
const key = fc.constantFrom(undefined, FLAG, ...ITEMS, ...ITEMS);

/** Each room is joined to an earlier one, and a last exit may close a loop. A door is written on either side. */
const plan = fc
  .record({
    exits: fc.tuple(...ROOMS.map(() => fc.record({ from: room, key, isTurned: fc.boolean() }))),
    lying: fc.tuple(...ITEMS.map(() => fc.nat(1))),
    lever: room,
    slide: fc.tuple(room, room),
  })
  .map(({ exits, ...rest }) => ({
    ...rest,
    exits: exits.map((exit, i) => ({ ...exit, from: exit.from % (i || LAST), to: i || LAST })),
  }));

/** The first room is the way in: a home's front room, or north of the garden. */
function fileFor({ exits, lying, lever, slide }, isHome) {
  const name = (i) => (i === 0 && isHome ? "home" : ROOMS[i]);
  const places = ROOMS.map((each) => ({
    description: `Inside ${each}.`,
    exits: {},
    things: { [`${each} rug`]: "Worn." },
  }));
  if (!isHome) places[0].exits.south = "garden";
  for (const { from, to, key: lock, isTurned } of exits) {
    const free = Object.keys(WAYS).find((way) => !places[from].exits[way] && !places[to].exits[WAYS[way].back]);
    places[from].exits[free] = { to: name(to), key: isTurned ? undefined : lock };
    places[to].exits[WAYS[free].back] = { to: name(from), key: isTurned ? lock : undefined };
  }
  places[lever].things.lever = { description: "Stiff.", verbs: { pull: { say: "Clunk.", set: FLAG } } };
  places[slide[0]].things.slide = { description: "Steep.", verbs: { ride: { say: "Whee.", go: name(slide[1]) } } };
  return stringify({
    places: Object.fromEntries(places.map((place, i) => [name(i), place])),
    items: Object.fromEntries(ITEMS.map((item, i) => [item, { description: "Small.", place: name(lying[i]) }])),
  });
}

function reachable({ exits }, starts, keys) {
  const reached = new Set(starts);
  for (const at of reached)
    for (const { from, to, key: lock } of exits)
      if ((from === at || to === at) && (!lock || keys.includes(lock))) reached.add(from).add(to);
  return reached;
}

const move = fc.oneof(
  fc.constantFrom(...Object.keys(WAYS), "back", "open door", "map", "visit Ida", "visit Eve", "go hall"),
  fc.constantFrom("take all", "take all", "drop all", "pull lever", "ride slide", "quests restart", "sign out"),
  fc.constantFrom(...ITEMS.flatMap((item) => [`use ${item}`, `give ${item} to Ada`, `give ${item} to Bob`])),
  fc.constantFrom(...ROOMS.flatMap((each) => [each, `go ${each}`, `look ${each}`, `go ${each} rug`])),
  fc.nat(20).map((button) => ({ button })),
);

test("no series of moves passes a door or sees past it without its key, and a visitor can always leave", () => {
  const seen = { passed: 0, refused: 0 };
  const moves = fc.array(fc.tuple(fc.constantFrom(0, 0, 0, 1), move), { minLength: 80, maxLength: 80 });
  function holds(plans, start, series) {
    const town = new TestTown();
    const [ida, eve] = [town.teacher("Ida"), town.teacher("Eve")];
    // The town and two homes use the same names for all that they have.
    const areas = [
      { prefix: "", owner: "the", builder: ida, file: "town.yaml" },
      { prefix: `home:${ida.id}`, owner: "Ida's", builder: ida, file: "home.yaml" },
      { prefix: `home:${eve.id}`, owner: "Eve's", builder: eve, file: "home.yaml" },
    ].map((area, i) => ({ ...area, plan: plans[i], pulledBy: new Set() }));
    for (const { builder, file, prefix, plan: each } of areas)
      expect(save(town, builder, fileFor(each, prefix !== ""), file)).toEqual([]);
    const walkers = [town.join("Ada"), town.join("Bob")];
    function standing({ id }) {
      const place = town.world.player(id).room;
      const area = areas.findLast(({ prefix }) => place.startsWith(prefix));
      return { area, at: place === area.prefix ? 0 : ROOMS.indexOf(place.replace(/.*:/, "")) };
    }
    for (const walker of walkers) walker.type(start, "take all");
    for (const [who, made] of series) {
      const walker = walkers[who];
      const buttons = suggestedMoves(town.world, walker.id).filter(({ group }) => group);
      const line = made.button === undefined ? made : (buttons[made.button % buttons.length]?.line ?? "look");
      const [before, carried] = [standing(walker), walker.type("inventory").text];
      const { text } = walker.confirm(line);
      if (line === "sign out") town.join(walker.name);
      const { area, at } = standing(walker);
      const keys = ITEMS.filter((item) => carried.includes(`${area.owner} ${item}`));
      const starts = [
        0,
        ...(before.area === area ? [before.at] : []),
        ...(text.includes("Whee.") ? [area.plan.slide[1]] : []),
      ];
      const allowed = reachable(area.plan, starts, [...keys, ...(area.pulledBy.has(who) ? [FLAG] : [])]);
      if (at >= 0) expect(allowed, line).toContain(at);
      // From a home, the town's open places can be looked at by name.
      const inSight = [...allowed, ...(area.prefix ? reachable(plans[0], [0], []) : [])];
      for (const [, name] of text.matchAll(/Inside (\w+)/g)) expect(inSight, line).toContain(ROOMS.indexOf(name));
      if (text.includes("Clunk.")) area.pulledBy.add(who);
      if (line === "quests restart") area.pulledBy.delete(who);
      if (at >= 0 && !reachable(area.plan, starts, []).has(at)) seen.passed++;
      if (/is locked\. It opens|No open way/.test(text)) seen.refused++;
    }
    for (const walker of walkers) expect(walker.type("go square").view.state.room).toBe("square");
  }
  const start = fc.constantFrom("go hall", "visit Ida");
  fc.assert(fc.property(fc.tuple(plan, plan, plan), start, moves, holds), { seed: 23, numRuns: 30 });
  expect(Math.min(seen.passed, seen.refused)).toBeGreaterThan(20);
});

test.each([
  ["a rug", { rug: "Worn." }, "north to the garden"],
  ["a door of its own", { door: "Painted on." }, "Painted on."],
  ["a verb of that name", { wardrobe: { description: "Oak.", verbs: { "open door": "Moths." } } }, "Moths."],
])("open door, in a home with %s and no lock", (_, things, answer) => {
  const town = new TestTown();
  const ida = town.teacher("Ida");
  expect(save(town, ida, stringify({ places: { home: { description: "Bare.", things } } }), "home.yaml")).toEqual([]);
  expect(ida.type("home", "open door").text).toContain(answer);
});
