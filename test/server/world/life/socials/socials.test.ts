import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { blueprintOf } from "../../../../../server/blueprints.ts";
import { SOCIALS } from "../../../../../server/world/life/socials/section.ts";
import { tempFolder } from "../../../../support/processes.ts";
import { TestTown } from "../../../../support/town.ts";

function withFile(text) {
  const file = join(tempFolder(), "street.yaml");
  writeFileSync(file, text);
  return blueprintOf([file], []);
}

function pair(settings) {
  const town = new TestTown(settings);
  const [ada, bob] = [town.join("Ada"), town.join("Bob")];
  bob.heard();
  return { town, ada, bob };
}

test.each(["wave bob", "wave at bob", "Wave to Bob.", "wave hello to @bob!", "wave Bob over there"])("%s", (line) => {
  const { ada, bob } = pair();
  expect(ada.type(line).text).toBe("* Ada waves at Bob.");
  expect(bob.heard()).toBe("* Ada waves at Bob.");
});

test("every built-in social works alone and at a player, in a line that fits a phone", () => {
  const { town, ada } = pair();
  const names = [...town.world.blueprint.town.section(SOCIALS).keys()];
  expect(names.length).toBeGreaterThanOrEqual(20);
  for (const name of names) {
    expect(ada.type(name).text).toMatch(/^\* Ada [a-z].{0,70}\.$/);
    expect(ada.type(`${name} bob`).text).toMatch(/^\* Ada .{0,60}Bob.{0,40}$/);
  }
  expect(ada.type("wave at everyone").text).toBe("* Ada waves.");
});

test("a social reaches a player elsewhere, and says what to do for one who is away", () => {
  const { ada, bob } = pair();
  bob.type("go coop");
  ada.type("thank bob");
  expect(bob.heard()).toContain("* Ada thanks Bob warmly. (From the garden.)");
  bob.leave();
  expect(ada.type("wave bob").text).toContain("note Bob hello");
  expect(ada.type("wave at zebra").code).toBe("not_found");
});

test("a social is talk: logged, ignored, muted, switched off, limited and erased", () => {
  const { town, ada, bob } = pair({ limitTalk: true });
  const teacher = town.teacher();
  bob.type("ignore ada");
  bob.heard();
  ada.type("wave bob");
  expect(bob.heard()).toBe("");
  expect(teacher.type("log").text).toContain("* Ada waves at Bob.");
  expect(ada.type("nod", "nod", "nod", "nod", "nod").code).toBe("rate_limited");
  teacher.type("mute ada", "allow chat off");
  expect([ada.type("wave").code, bob.type("wave").code]).toEqual(["muted", "switched_off"]);
  teacher.confirm("remove bob");
  expect(teacher.type("log").text).not.toContain("Bob");
});

test("a class adds socials, which work at its things too", () => {
  const blueprint = withFile(`places:
  dance hall: { description: Sprung., exits: { west: orchard } }
  orchard: { description: Trees., exits: { south: garden }, things: { ladder: Short. } }
socials:
  salute: { alone: salutes, at: salutes TARGET }
  fist bump: { at: "bumps TARGET's fist!" }
`);
  const { ada } = pair({ blueprint });
  expect(ada.type("salute").text).toBe("* Ada salutes.");
  expect(ada.type("fist bump bob").text).toBe("* Ada bumps Bob's fist!");
  expect(ada.type("fist bump").text).toContain("fist bump NAME");
  expect(ada.type("north", "salute the ladder").text).toBe("* Ada salutes the ladder.");
});

test.each([
  ["plant: { alone: stands still }", '"plant" is a command already'],
  ["buy seeds: { alone: shops }", '"buy" is a command already'],
  ["garden: { alone: digs }", '"garden" is a command already'],
  ["n: { alone: nods }", '"n" is a command already'],
  ["mute: { alone: is silent }", '"mute" is a command already'],
  ["wave: { alone: flaps }", "of the built-in town"],
  ["poke: { at: pokes target }", "needs TARGET in capitals"],
  ["poke: { alone: pokes TARGET }", "cannot hold TARGET"],
  ["poke: {}", "needs an alone or an at"],
  ["do a flip: { alone: flips }", "too long for a command"],
])("the social %s stops the start", (entry, cause) => {
  const load = () => withFile(`socials:\n  salute: { alone: salutes }\n  ${entry}\n`);
  expect(load).toThrow(new RegExp(`street.yaml, line 3: .*${cause}`));
});
