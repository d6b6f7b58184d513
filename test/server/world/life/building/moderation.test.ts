import { expect, test } from "vitest";
import { boardOf } from "../../../../../server/world/classroom/board/board.ts";
import { completions } from "../../../../../server/world/core/line/complete.ts";
import { suggestedMoves } from "../../../../../server/world/core/view.ts";
import { PUZZLE, save } from "../../../../support/homes.ts";
import { TestTown } from "../../../../support/town.ts";

const HOME = PUZZLE.replace("items:", "  quokka den: { description: Snug., exits: { west: home } }\nitems:");

/** Bob has solved Ada's puzzle, and stands in her den. */
function solved() {
  const town = new TestTown();
  const [teacher, ada, bob] = [town.teacher(), town.join("Ada"), town.join("Bob")];
  ada.type("describe home Hello.");
  expect(save(town, ada, HOME)).toEqual([]);
  town.tick(30);
  bob.type("visit ada", "admire", "pull lever", "north", "ring bell", "go den");
  bob.heard();
  function seen() {
    const lines = [
      "look",
      "i",
      "quests",
      "look key",
      "news",
      "home",
      "visit ada",
      "east",
      "look lever",
      "pull lever",
      "map",
    ];
    const { world } = town;
    return lines.flatMap((line) =>
      JSON.stringify([
        bob.type(line).text,
        bob.state,
        suggestedMoves(world, bob.id),
        completions(world, bob.id, "go "),
      ]),
    );
  }
  return { town, teacher, ada, bob, seen, board: () => JSON.stringify(boardOf(town.world, "main").news) };
}

test("the news and the board name a new place, and none that is behind a door", () => {
  const { town, bob, seen, board } = solved();
  expect(board()).toContain("Ada has built the quokka den at home.");
  expect(
    seen()
      .slice(0, 9)
      .every((text) => /quokka/i.test(text)),
  ).toBe(true);
  save(town, bob, PUZZLE);
  expect(bob.type("news").text).toContain("Bob has built a hidden room at home.");
});

test.each([
  ["mute Ada", "unmute Ada"],
  ["ban Ada", "unban Ada"],
  ["allow chat off", "allow chat on"],
  ["allow building off", "allow building on"],
  ["ignore Ada", "unignore Ada"],
  ["scrub Ada", undefined],
  ["remove Ada", undefined],
])("after %s, no word of hers shows, and her visitor is shown out", (line, undo) => {
  const { town, teacher, bob, seen, board } = solved();
  const actor = line.includes("ignore") ? bob : teacher;
  const { code, text } = actor.confirm(line);
  expect(code).toBeUndefined();
  expect(text + bob.heard()).toContain("the square");
  expect(town.world.player(bob.id).room).toBe("square");
  expect(seen().join("\n")).not.toMatch(/quokka/i);
  expect(bob.type("tour").text).not.toContain("Ada");
  if (actor === teacher) expect(board()).not.toContain("quokka");
  if (line.startsWith("remove")) expect(JSON.stringify([...town.records()])).not.toMatch(/quokka (key|hunt|den|hall)/);
  if (!undo) return;
  actor.confirm(undo);
  expect(bob.type("i").text).toContain("Ada's quokka key");
  expect(bob.type("home").text).toContain("A stuffed quokka");
});

test.each([
  ["mute Ada", "unmute Ada", "muted"],
  ["allow building off", "allow building on", "switched_off"],
])("after %s, a save is kept and puts nothing up until it is undone", (line, undo, code) => {
  const { town, teacher, ada } = solved();
  teacher.type(line);
  expect(ada.type("home", "make cup").code).toBe(code);
  expect(save(town, ada, HOME.replace("hall", "porch"))[0].sentence).toContain("The file is kept");
  expect(teacher.type("visit ada").text).toContain("A quokka hall.");
  teacher.type(undo);
  ada.type("down", "home");
  expect(teacher.type("look").text).toContain("A quokka porch.");
});

test("a scrubbed home stays down until its file is changed", () => {
  const { town, teacher, ada, bob } = solved();
  expect(teacher.type("scrub Ada").text).toContain("To read it, type: show Ada home.yaml");
  teacher.yes();
  expect(save(town, ada, HOME)[0].sentence).toContain("A teacher has taken this down");
  ada.type("home");
  expect(bob.type("visit ada").text).not.toContain("quokka");
  save(town, ada, HOME.replaceAll("quokka", "wombat"));
  expect(bob.type("look").text).toContain("A wombat hall.");
});

test("each new word is logged, and a sentence that is saved as it is typed is one line", () => {
  const { town, teacher, ada } = solved();
  for (const text of ["Rude", "Rude wo", "Rude words.", "Kind words."]) save(town, ada, HOME.replace("Snug.", text));
  const lines = teacher
    .type("log talk")
    .text.match(/Ada builds: .*/g)
    .toSorted();
  expect(lines).toEqual([
    expect.stringContaining("a stuffed quokka"),
    "Ada builds: Kind words.",
    "Ada builds: Rude words.",
  ]);
});

test("a renamed builder's things go by the new name, and a name that must go leaves others' homes", () => {
  const { town, teacher, bob, board } = solved();
  const cy = town.join("Cy");
  save(
    town,
    cy,
    "places:\n  home: { description: I like Ada and Bob. }\n  Bob's den: { description: X., exits: { west: home } }",
  );
  teacher.confirm("rename Ada Ida");
  expect(bob.type("i").text + bob.type("look").text + board()).toMatch(
    /Ida's quokka key[^]*Ida \| Snug[^]*Ida has built/,
  );
  teacher.confirm("remove Bob");
  expect(cy.type("home").text).toMatch(/I like renamed and removed[^]*east to the removed/);
  expect(cy.type("show home.yaml").text + cy.type("news").text).not.toMatch(/bob|ada/i);
});
