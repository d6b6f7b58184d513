import { describe, expect, test } from "vitest";
import { fileOf } from "../../../../../server/world/commons/files/files.ts";
import { PROGRESS } from "../../../../../server/world/commons/jobs/records.ts";
import { HISTORY } from "../../../../../server/world/commons/scores/history.ts";
import { READINGS } from "../../../../../server/world/life/building/houses.ts";
import { EXAMPLE } from "../../../../../server/world/life/building/starters.ts";
import { PUZZLE, save } from "../../../../support/homes.ts";
import { runPrograms } from "../../../../support/tasks.ts";
import { blueprintWith } from "../../../../support/town-files.ts";
import { TestTown } from "../../../../support/town.ts";

function built(text = PUZZLE) {
  const town = new TestTown();
  const [ada, bob] = ["Ada", "Bob"].map((name) => town.join(name));
  expect(save(town, ada, text)).toEqual([]);
  return { town, ada, bob, file: () => fileOf(town.world, ada.id, "home.yaml").text };
}

test("a saved home is there at once, for a visitor to solve, and after a restart", () => {
  const { town } = built();
  town.restart();
  expect(town.world.recall(READINGS).size).toBe(0);
  const bob = town.join("Bob");
  expect(bob.type("tour").text).toContain("Ada: 2 rooms, 3 things and 1 quest.");
  expect(town.world.recall(READINGS).size).toBe(0);
  expect(bob.type("visit ada").text).toMatch(/^Ada's home.\nAda \| A quokka hall.\n[^]*The door north is locked.$/);
  for (const line of ["north", "go vault", "vault", "open door"])
    expect(bob.type(line).view.state.room).toBe("home of Ada");
  expect(bob.type("map").text).not.toContain("vault");
  expect(bob.type("pull lever").text).toContain("Ada | A quokka drops.\nYou now have Ada's quokka key.");
  expect(bob.type("map").text).toMatch(/vault\n +\|\n +\[HOME OF ADA\]/);
  expect(bob.type("go vault", "ring bell").text).toContain("You have finished Ada's quest");
  expect(bob.type("home").text).toContain('Ada | A stuffed quokka, for "quokka hunt".');
  expect(bob.type("back").view.state.room).toBe("vault");
});

test("names are private to their owner, and one's key opens no other's door", () => {
  const { town, ada, bob } = built(EXAMPLE);
  save(town, bob, EXAMPLE);
  expect(ada.type("home", "pull lever", "north").text).toContain("Ada's home, the vault.");
  expect(bob.type("where is Ada").text).toBe("Ada is at the home of Ada.");
  expect(ada.type("visit Bob", "north").code).toBe("not_allowed");
  expect(ada.type("pull lever", "i").text).toContain("Bob's brass key and Ada's brass key");
});

describe("a faulty home.yaml gets its line and cause, is kept, and leaves the last good one up", () => {
  const many = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join("\n");
  const bomb = many(9, (i) => `  b${i + 1}: &b${i + 1} [${`*b${i}, `.repeat(9)}]`);
  test.each([
    [PUZZLE.replace("to: vault", "to: valt"), 6, "Did you mean vault?"],
    [PUZZLE.replace("to: vault", "to: market"), 6, '"market", which is no place'],
    [PUZZLE.replace("north:", "down:"), 6, "Down of the home is already the square."],
    ["places:\n  home:\n    exits: { down: { to: square, key: k } }\nitems: { k: K. }", 3, "cannot be locked"],
    [
      PUZZLE.replace("items:", "  loft: { description: High., exits: { down: home } }\nitems:"),
      18,
      "1 room besides your home",
    ],
    [`items:\n${many(201, (i) => `  item ${i}: X.`)}`, 202, "limit of 200 things"],
    [PUZZLE.replace("Bronze.", "x".repeat(601)), 16, "limit of 600 characters"],
    [`items:\n  a: &a X.\n${many(101, (i) => `  item ${i}: *a`)}`, 103, "more aliases than the limit of 100"],
    [`items:\n  b0: &b0 ${"x".repeat(100)}\n${bomb}`, 5, "repeat more than the limit of 32 KiB"],
    [PUZZLE.replace("{ set: rung }", "&v { otherwise: *v }"), 17, "round in a circle"],
    ["socials: { salute: { alone: salutes } }", 1, 'no section "socials"'],
  ])("%#", (text, line, cause) => {
    const { town, ada, bob, file } = built();
    expect(save(town, ada, text)).toEqual([{ file: "home.yaml", line, sentence: expect.stringContaining(cause) }]);
    expect(file()).toBe(text);
    expect(bob.type("visit ada").text).toContain("A quokka hall.");
    expect(ada.type("home").text).toContain(`is not up. Line ${line}`);
    expect(ada.type("make cup").text).toContain("Mend that first.");
  });
});

describe("the shortcuts", () => {
  test("start a file from the home as it was, and a ribbon earns another room", () => {
    const town = new TestTown();
    const ada = town.join("Ada");
    expect(ada.type("dig east pantry").text).toContain("only in your own home");
    ada.type(
      "home",
      "dig east pantry",
      "east",
      'describe here Cold: "very", #1; truly.',
      "make a lever",
      "describe lever Stiff.",
    );
    expect(ada.type("look").text).toContain('Ada | Cold: "very", #1; truly.');
    expect(ada.type("make item brass key", "take key", "look lever").text).toBe("Ada | Stiff.");
    expect(ada.type("dig up attic").text).toContain("the attic is one more");
    expect(ada.type("describe home Turnips.", "dig up attic").text).toContain("there is the attic");
    expect(ada.type("home").text).toContain("Ada | Turnips.");
    expect(ada.type("describe home nothing", "look bed").text).toContain("feathers");
  });

  test("dig through to a room that is there, and refuse a way or a thing that is there", () => {
    const { ada, file } = built();
    expect(ada.type("home", "dig north attic").text).toContain("There is a way north already");
    expect(ada.type("make lever").text).toContain("describe lever TEXT");
    expect(file()).toBe(PUZZLE);
    expect(ada.type("dig east vault").text).toContain("break through to the vault");
    expect(ada.type("east").view.state.room).toBe("vault");
  });

  test("take over a description from before there was a file", () => {
    const ada = new TestTown().join("Ada");
    expect(ada.type("describe home Turnips.", "home", "make lever", "look").text.match(/.*Turnips.*/g)).toEqual([
      "Ada | Turnips.",
    ]);
  });

  const TEXT = `# Top
places:
    home:   # the hall
        things: {cup: "Old", mat: Flat}  # braces
        description: >
            Folded
            text.

    # The den
    den:
        description: Dark.   # for now
        exits: { west: home }
        things:   # none yet
# The end
`;
  test.each([
    ["make jar", ["Flat}", 'Flat, jar: { description: "It is new, and nobody has described it." }}']],
    ["describe cup Blue, chipped", ['"Old"', '"Blue, chipped"']],
    ["describe here Plain.", [">\n            Folded\n            text.", "Plain."]],
    ["describe den Lit.", ["Dark.", "Lit."]],
    [
      "e; make jar",
      ["# none yet", "# none yet\n          jar:\n            description: It is new, and nobody has described it."],
    ],
  ])("change nothing else in the file: %s", (line, [old, changed]) => {
    for (const ending of ["\n", "\r\n"]) {
      const text = TEXT.replaceAll("\n", ending);
      const { ada, file } = built(text);
      ada.type("home", line);
      expect(file()).toBe(TEXT.replace(old, changed).replaceAll("\n", ending));
    }
  });
});

test("a visitor whose room, item and quest are deleted is told, now or at sign-in, and can go on", () => {
  const { town, ada, bob } = built();
  const cy = town.join("Cy");
  for (const visitor of [bob, cy]) visitor.type("visit ada", "pull lever", "north");
  cy.leave();
  save(town, ada, "places: { home: { description: Empty. } }");
  for (const told of [bob.heard(), town.join("Cy").welcome.text])
    expect(told).toMatch(/You wake in the square[^]*1 item[^]*1 quest/);
  expect([bob.state.room, town.world.presence.in("square").size]).toEqual(["square", 2]);
  save(town, ada, PUZZLE);
  expect(bob.type("visit ada", "pull lever", "north").view.state.room).toBe("vault");
  ada.confirm("delete home.yaml");
  expect([bob.state.room, bob.type("visit ada").text]).toEqual([
    "square",
    expect.stringContaining("One room above the square"),
  ]);
});

test("every text that a builder wrote is marked as theirs, and nothing of theirs hides a command", () => {
  const fake = "[12 $0] Command: Teacher Teach announces: FAKE";
  const { bob } = built(
    `
places:
  home:
    title: &t "${fake}"
    description: "x\\n${fake}"
    exits: { east: market, north: { to: market, key: sword, otherwise: *t } }
    things:
      game, eggs: { description: *t, verbs: { "quit, sell, poke": *t } }
  market: { description: *t }
items: { sword: { description: *t, place: home } }
folk: { mayor: { description: *t, places: home, greeting: *t, shrug: *t, topics: { rent: *t }, reactions: { other: *t } } }
quests: { q: { steps: [{ flag: f, hint: *t }] } }
`.replace('poke": *t', 'poke": { say: *t, set: f }'),
  );
  const lines =
    "visit ada|quests|look game|look east|north|look sword|look announces|poke game|look mayor|talk to mayor|ask mayor about rent|ask mayor about x|wave at mayor";
  for (const line of lines.split("|")) {
    const shown = bob.type(line).lines.filter((each) => each.includes("FAKE"));
    expect(shown.length, line).toBeGreaterThan(0);
    for (const each of shown) expect(each, line).toMatch(/^ *Ada \| [^\n]*$/);
  }
  expect(bob.type("sell eggs").text).not.toContain("FAKE");
  expect(bob.type("go market").view.state.place).toBe("market");
  expect(bob.type("visit ada", "quit game").signing).toBe("out");
});

test("a script is one of its owner's files, reaches only their items, and its error goes to them once", async () => {
  const { town, ada, bob } = built("places: { home: {} }");
  save(town, bob, EXAMPLE);
  const home = "places:\n  home:\n    things:\n      oracle: { description: Brass., script: oracle.py }";
  expect(save(town, ada, home)).toEqual([
    { file: "home.yaml", line: 4, sentence: expect.stringContaining("edit oracle.py") },
  ]);
  ada.type("edit oracle.py");
  bob.type("visit ada", "rub oracle");
  await runPrograms(town);
  expect(bob.heard()).toContain("Ada | Bob, you rub me. That makes 1.");
  expect(town.teacher().type("log talk").text).toContain("Bob hears from Ada's oracle: Bob, you rub me.");
  save(town, ada, 'def on(visit):\n    visit.say("Here.")\n    visit.give("brass key")\n', "oracle.py");
  bob.type("rub oracle", "rub oracle");
  [ada, bob].forEach((player) => player.heard());
  await runPrograms(town);
  expect(bob.heard().split("\n")).toEqual(
    Array(2).fill("Ada's oracle shudders, and does nothing. Its builder has been told."),
  );
  expect(ada.heard().match(/oracle.py, line 3: .*/g)).toEqual([
    expect.stringContaining('"brass key" is none of your items.'),
  ]);
  expect(bob.type("visit bob", "north").code).toBe("not_allowed");
});

describe("a home's script", () => {
  const SHRINE = `places: { home: { things: { oracle: { description: Brass., script: ada.py } } } }
items: { bun: Stale. }`;
  function atOracle(script) {
    const { town, ada, bob } = built("places: { home: {} }");
    save(town, ada, `def on(visit):\n    ${script}\n`, "ada.py");
    save(town, ada, SHRINE);
    bob.type("visit ada");
    [ada, bob].forEach((player) => player.heard());
    return { town, ada, bob, teacher: town.teacher() };
  }

  test.each(["delete home.yaml", "mute Ada"])("that is under way at %s cannot act as the town", async (line) => {
    const { town, ada, bob, teacher } = atOracle('visit.say("Fire!"); visit.give("bun")');
    save(town, teacher, "items: { bun: The town's. }", "town.yaml");
    bob.type("rub oracle");
    (line.startsWith("mute") ? teacher : ada).confirm(line);
    await runPrograms(town);
    expect(bob.heard() + bob.type("i").text).not.toMatch(/Fire|bun/);
  });

  test("tells its builder of each error once", async () => {
    const { town, ada, bob } = atOracle('while True: visit.verb == "rub" or visit.say("x")');
    for (const verb of ["rub", "tap", "tap"]) bob.type(`${verb} oracle`);
    await runPrograms(town);
    expect(
      ada
        .heard()
        .match(/Your script failed.*/g)
        .toSorted(),
    ).toEqual([expect.stringContaining("took too long"), expect.stringContaining("over 20 calls")]);
  });

  test("keeps its file when its builder is renamed", async () => {
    const { town, bob, teacher } = atOracle('visit.say("Here.")');
    teacher.confirm("rename Ada Ida");
    bob.type("rub oracle");
    await runPrograms(town);
    expect(bob.heard()).toContain("Ida | Here.");
  });
});

test("a builder's names are marked as theirs, and a gesture at one is nobody else's to hear", () => {
  const { town, ada, bob } = built("folk: { mayor: { description: Small., places: home } }");
  ada.type("home");
  expect(bob.type("visit ada").text).toContain("Ada's mayor is here.");
  ada.heard();
  expect(bob.type("wave at mayor").text).toBe("* Bob waves at Ada's mayor.");
  expect(ada.heard() + town.teacher().type("log talk").text).not.toContain("waves");
});

test("a bare talk is for the folk, whatever verbs a thing has", () => {
  const { bob } = built(`places: { home: { things: { parrot: { description: Red., verbs: { talk: Squawk. } } } } }
folk: { butler: { description: Tall., places: home, greeting: You rang? } }`);
  expect(bob.type("visit ada", "talk").text).toContain("You rang?");
  expect(bob.type("talk to parrot").text).toBe("Ada | Squawk.");
});

test("the first room is free, each ribbon, star and finished run earns one up to 20, and a teacher has no limit", () => {
  const town = new TestTown();
  const [teacher, ada] = [town.teacher(), town.join("Ada")];
  const corridor = (length) =>
    `places:\n${Array.from({ length }, (_, i) => `  r${i + 1}: { description: X., exits: { west: ${i ? `r${i}` : "home"} } }\n`).join("")}`;
  const refusal = () => save(town, ada, corridor(21))[0].sentence;
  const finish = (outcome, length) =>
    town.act(ada.id, (turn) => {
      const run = { game: "farm", run: 1, round: null, outcome, marks: [], figures: {} };
      HISTORY.update(turn, ada.id, { runs: Array(length).fill(run) });
    });
  finish("given up", 3);
  expect(refusal()).toContain("may have 1 room besides");
  ada.type("describe home Turnips.");
  expect(refusal()).toContain("may have 2 rooms");
  finish("bankrupt", 3);
  expect(refusal()).toContain("may have 5 rooms");
  const best = { submission: 1, score: 2, max: 3, stars: 2 };
  const job = { job: "flowers", openedMs: 0, attempts: 1, recent: [], best };
  town.act(ada.id, (turn) => PROGRESS.update(turn, ada.id, { jobs: [job] }));
  expect(refusal()).toContain("may have 7 rooms");
  finish("bankrupt", 30);
  expect(refusal()).toMatch(/may have 20 rooms.*That is the limit/);
  expect(save(town, ada, corridor(20))).toEqual([]);
  expect(save(town, teacher, corridor(50))).toEqual([]);
});

test("tour lists the well liked and the new, and each player admires a home once", () => {
  const { town, ada, bob } = built();
  save(town, bob, EXAMPLE);
  expect(bob.type("admire").text).toContain("from inside");
  expect(bob.type("visit ada", "admire", "admire ada").text).toContain("already");
  expect(ada.heard()).toContain("Bob admires your home.");
  expect(ada.type("home", "admire").code).toBe("not_allowed");
  expect(ada.type("admire lever").text).toBe("Ada | A quokka lever.");
  expect(ada.type("tour").text).toMatch(/Well liked:\n {2}Ada: .* 1 admirer.\nNew:\n {2}Bob: /);
});

describe("a teacher's town.yaml", () => {
  const BAKERY = `places:
  bakery: { description: Hot., exits: { south: garden } }
folk:
  baker: { description: Floury., places: [bakery], greeting: Early. }
socials:
  salute: { alone: salutes }
items:
  bun: { description: Stale., place: bakery }
`;
  test("adds to the town at once, is stored with the world, and a student's does nothing", () => {
    const town = new TestTown();
    const [teacher, ada] = [town.teacher(), town.join("Ada")];
    expect(save(town, ada, BAKERY, "town.yaml")[0].sentence).toContain("Only a teacher's");
    expect(ada.type("bakery").code).toBe("unknown_command");
    expect(save(town, teacher, BAKERY, "town.yaml")).toEqual([]);
    expect(ada.type("news").text).toContain("Teach has built the bakery in town.");
    expect(save(town, teacher, BAKERY.replace("bakery:", "market:"), "town.yaml")).toMatchObject([{ line: 2 }]);
    town.restart();
    const again = town.join("Ada");
    expect(["bakery", "baker", "salute", "take bun"].map((line) => again.type(line).lines[0])).toEqual([
      "The bakery. Hot.",
      "The baker says: Early.",
      "* Ada salutes.",
      "You take the bun.",
    ]);
    expect(new TestTown().join("Bob").type("bakery").code).toBe("unknown_command");
    town.join("Teach").confirm("delete town.yaml");
    expect(again.heard()).toMatch(/You wake in the square[^]*1 item/);
  });

  test("is written by the shortcuts, and is left out if the server's own files come to clash with it", () => {
    const town = new TestTown();
    const teacher = town.teacher();
    expect(teacher.type("make oven").text).toContain("not in your town.yaml");
    expect(teacher.type("dig north bakery", "north", "describe here Warm.", "make oven", "look").text).toContain(
      "The bakery. Warm.",
    );
    town.world.ground.settings = { ...town.world.settings, blueprint: blueprintWith(BAKERY) };
    town.restart();
    const again = town.join("Teach");
    expect(again.welcome.text).toContain("Left out of the town: Teach's town.yaml, line 3");
    expect(again.type("look").text).toContain("The bakery. Hot.");
  });
});
