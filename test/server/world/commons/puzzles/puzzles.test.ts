import { describe, expect, test } from "vitest";
import { completions } from "../../../../../server/world/core/line/complete.ts";
import { suggestedMoves } from "../../../../../server/world/core/view.ts";
import { blueprintWith } from "../../../../support/town-files.ts";
import { TestTown } from "../../../../support/town.ts";

const PANTRY = `
places:
  pantry:
    description: Cold, with a lever on the wall.
    exits: { south: garden, north: { to: vault, key: brass key, otherwise: It has a brass lock. } }
    things:
      rusty lever:
        description: It wants pulling.
        verbs:
          pull, tug: { say: A key drops out of the ceiling., give: brass key, set: pulled }
          quit: You cannot quit a lever.
          sell: Nobody would buy it.
      label:
        description: Small print.
        verbs: { read: { say: It says XYZZY., set: read } }
  vault:
    description: Empty, but for a zebra.
    exits: { east: annex }
    things:
      zebra:
        description: Striped.
        verbs:
          ride: { needs: apple, take: apple, go: stable, set: ridden, otherwise: It wants feeding. }
  annex: { description: More vault. }
  stable: { description: All straw. }
items:
  brass key: { description: Small and warm. }
  apple: { description: Red., place: pantry }
  bun: { description: Stale., place: pantry }
folk:
  cook:
    description: Floury.
    places: [pantry]
    verbs:
      give: { needs: bun, take: bun, say: The cook is pleased., otherwise: Not that. }
  ghost: { description: Pale., places: [vault], topics: { rent: I paid. } }
quests:
  zebra ride:
    steps:
      - { flag: pulled, hint: Try the lever. }
      - { flag: ridden, hint: Ride the beast. }
    trophy: a striped cup
`;
const blueprint = blueprintWith(PANTRY);

function inPantry(...names) {
  const town = new TestTown({ blueprint });
  const players = names.map((name) => town.join(name));
  for (const player of players) player.type("go pantry");
  return [...players, town];
}

describe("items", () => {
  test("are taken, looked at, listed and dropped, and each visitor has their own", () => {
    const [ada, bob] = inPantry("Ada", "Bob");
    expect(ada.type("look").text).toContain("You see the apple and the bun. Type: take apple");
    expect(ada.type("pick up the apple").text).toBe("You take the apple.");
    expect(ada.type("look").text).toContain("You see the bun.");
    expect(bob.type("look").text).toContain("You see the apple and the bun.");
    expect(ada.type("go market", "look apple").text).toBe("Red.");
    expect(ada.type("i").text).toContain("You are carrying the apple.");
    expect(ada.type("sell apple").code).toBeDefined();
    expect(ada.type("drop apple", "look").text).toContain("You see the apple.");
    expect(bob.type("go market").text).not.toContain("apple");
  });

  test("are given to a player who is there, and the giver can find theirs again", () => {
    const [ada, bob] = inPantry("Ada", "Bob");
    expect(ada.type("take apple", "give apple to Bob").text).toBe("You give Bob the apple.");
    expect(bob.heard()).toContain("Ada gave you the apple.");
    expect(ada.type("take apple", "give Bob the apple").text).toBe("Bob has one already.");
  });

  test("a townsperson takes only what is offered", () => {
    const [ada] = inPantry("Ada");
    expect(ada.type("take all", "give apple to cook").text).toBe("Not that.");
    expect(ada.type("give the cook a bun").text).toBe("The cook is pleased.\nYou part with the bun.");
    expect(ada.type("look").text).not.toContain("bun");
  });

  test("a key that is dropped behind its door goes back to where it was got", () => {
    const [ada, town] = inPantry("Ada");
    expect(ada.type("take apple", "pull lever", "use key on door", "drop all").text).toContain("finds its way back");
    expect(ada.type("south").text).toContain("You see the brass key, the apple and the bun.");
    expect(ada.type("north").code).toBe("not_allowed");
    town.restart();
    expect(town.join("Ada").type("take key", "north").view.state.room).toBe("vault");
  });
});

describe("verbs", () => {
  test.each(["pull lever", "Please tug the rusty lever!", "pull", "use lever to pull"])("%s", (line) => {
    const [ada] = inPantry("Ada");
    expect(ada.type(line).text).toContain("A key drops out of the ceiling.\nYou now have the brass key.");
  });

  test("hide no command, and one that is named for a command is still reached", () => {
    const [ada, town] = inPantry("Ada");
    expect(ada.type("sell lever").text).toBe("Nobody would buy it.");
    expect(ada.type("sell eggs").code).toBe("no_farm");
    expect(ada.type("read label").text).toBe("Small print.\nIt says XYZZY.");
    expect(ada.type("lick lever").text).toBe(
      "That does nothing. Try: pull rusty lever, use rusty lever to quit or: use rusty lever to sell",
    );
    expect(ada.type("use rusty lever to quit").text).toBe("You cannot quit a lever.");
    expect(suggestedMoves(town.world, ada.id)).toContainEqual({
      label: "Pull: rusty lever",
      line: "pull rusty lever",
      group: "verb",
    });
    expect(ada.type("quit").signing).toBe("out");
  });
});

test("a quest gives its hints in turn, ends with a trophy, and can be played again", () => {
  const [ada, town] = inPantry("Ada");
  expect(ada.type("quests").text).toContain('The quest "zebra ride": 0 of 2 steps done. Next:\n  Try the lever.');
  expect(ada.type("pull lever").text).toContain("Ride the beast.");
  expect(ada.type("open door", "ride zebra").text).toBe("It wants feeding.");
  expect(ada.type("ask ghost about rent").text).toBe("The ghost says: I paid.");
  const ridden = ada.type("s", "take apple", "go vault", "use apple on zebra").text;
  expect(ridden).toContain("The stable. All straw.");
  expect(ridden).toContain('You have finished the quest "zebra ride"!');
  town.restart();
  const again = town.join("Ada");
  again.confirm("quests restart");
  expect(again.type("home").text).toContain('A striped cup, for "zebra ride".');
  expect(again.type("go pantry", "north").code).toBe("not_allowed");
});

describe("a door", () => {
  const HIDDEN = /vault|zebra\b(?! ride)|annex|ghost|stable/i;

  test("shows nothing of what is behind it, even when somebody is there", () => {
    const [ada, bob, town] = inPantry("Ada", "Bob");
    bob.type("pull lever", "north");
    expect(ada.heard()).not.toMatch(HIDDEN);
    expect(ada.type("north").text).toBe(
      "The door north is locked. It opens for whoever has its key.\nIt has a brass lock.",
    );
    const lines =
      "look|map|exits|look north|look door|who|where is Bob|look Bob|go nowhere|help walking|help townsfolk|talk to x|ask about rent";
    for (const line of lines.split("|")) expect(ada.type(line).text, line).not.toMatch(HIDDEN);
    for (const line of ["go vault", "vault", "look zebra", "where is zebra", "look ghost", "go ghost"])
      expect(ada.type(line).code, line).toBeDefined();
    expect(JSON.stringify([suggestedMoves(town.world, ada.id), completions(town.world, ada.id, "go ")])).not.toMatch(
      HIDDEN,
    );
    expect(bob.type("map").text).toMatch(/\[VAULT\]-+ annex/);
  });
});

describe("a fault in a file names its line and cause", () => {
  const room = (things) =>
    `places:\n  shed:\n    description: Damp.\n    exits: { south: garden }\n    things:\n${things}`;
  const verb = (fields) => room(`      box:\n        description: A box.\n        verbs:\n          open: ${fields}\n`);
  test.each([
    [verb("{ give: kye }") + "items: { key: Small. }", 'line 9: "kye" is no item. Did you mean key?'],
    [verb("{ needs: luck }"), 'line 9: "luck" is no item or flag.'],
    [verb("{ go: moon }"), 'line 9: "moon" is no place.'],
    [verb("{ gift: key }"), 'line 9: "open" under "verbs" has no field "gift".'],
    [verb("&a { otherwise: *a }"), "line 9: this alias is inside what it repeats, so it leads round in a circle."],
    [verb(`${"{ otherwise: ".repeat(50)}x${" }".repeat(50)}`), "line 9: it is nested more than 40 deep."],
    [verb("[".repeat(30_000) + "]".repeat(30_000)), "line 9: it is nested more than 40 deep."],
    [
      room("      box: { description: A box., script: box.py }"),
      "line 6: the script box.py cannot be read: there is no such file.",
    ],
    [
      room("      box: { description: A box., script: ../box.py }"),
      'line 6: "script" under "box" must be a file\'s name',
    ],
    [
      "places:\n  shed:\n    description: Damp.\n    exits:\n      south: { to: garden, key: pin }",
      'line 5: "pin" is no item or flag.',
    ],
    ["items:\n  key: { description: Small., place: gardn }", 'line 2: "gardn" is no place. Did you mean garden?'],
    ["quests:\n  hunt:\n    steps:\n      - { flag: found, hint: Look. }", 'line 4: "found" is no flag.'],
  ])("%#", (text, fault) => expect(() => blueprintWith(text)).toThrow(fault));
});

test("a released file may use a new command's name for a place or a social", () => {
  const text =
    "places: { drop: { description: Steep., exits: { south: garden } } }\nsocials: { use: { alone: is of use } }";
  const ada = new TestTown({ blueprint: blueprintWith(text) }).join("Ada");
  expect(ada.type("drop").text).toContain("The drop. Steep.");
  expect(ada.type("use").text).toBe("* Ada is of use.");
});
