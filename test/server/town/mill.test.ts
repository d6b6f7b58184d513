import { describe, expect, test } from "vitest";
import { builtInBlueprint } from "../../../server/blueprints.ts";
import { suggestedMoves } from "../../../server/world/core/view.ts";
import { HOUSES } from "../../../server/world/life/building/records.ts";
import { save } from "../../support/homes.ts";
import { runPrograms } from "../../support/tasks.ts";
import { blueprintWith } from "../../support/town-files.ts";
import { TestTown } from "../../support/town.ts";

/** Each line, and the clue in its answer that a later line follows. */
const TO_THE_LOFT = [
  ["read note", "not under the mat"],
  ["look under mat", "His Grace has it"],
  ["wave at heron", "lower, from the waist"],
  ["bow", "The door is east"],
  ["use key on door", "a sampler on the wall, a logbook"],
  ["ask mouse about cog", "cotton reel"],
  ["ask mouse about reel", "Where there's a thread"],
  ["pull thread", "Up comes a cotton reel"],
  ["give reel to mouse", "Fit the cog to the gears"],
  ["use cog", "The sampler and the logbook each know half"],
  ["read sampler", "OAK BEFORE ASH"],
  ["read logbook", "elm lever first. Got wet. Tuesday. Pulled it last. Got wet"],
  ["down", "three levers"],
  ["pull oak", "still dry"],
  ["pull ash", "Start again"],
  ["pull elm", "Start again"],
  ["pull oak", "still dry"],
  ["pull elm", "stays down"],
  ["pull ash", "Ride the hoist"],
  ["up", "a hoist"],
  ["ride hoist", "Advice is chalked on a beam"],
  ["read advice", "rule out HALF"],
  ["look sacks", "type: shake sack 12"],
];

async function answerTo(town, player, line) {
  player.heard();
  const { text } = player.type(line);
  await runPrograms(town);
  return text + player.heard();
}

async function solve(town, player) {
  for (const [line, clue] of TO_THE_LOFT) expect(await answerTo(town, player, line), line).toContain(clue);
  for (let [low, high] = [1, 100]; ;) {
    const sack = Math.floor((low + high) / 2);
    const answer = await answerTo(town, player, `shake sack ${sack}`);
    if (answer.includes("Report it in the logbook")) break;
    expect(answer).toMatch(/HIGHER|LOWER/);
    [low, high] = answer.includes("HIGHER") ? [sack + 1, high] : [low, sack - 1];
  }
  expect(player.type("down", "report bug in logbook").text).toMatch(/show mill.yaml[^]*You have finished/);
  expect(player.type("home").text).toContain("A moth called Grace");
}

test("the mill is solved by following its clues, and its files can then be read", async () => {
  const town = new TestTown();
  const ada = town.join("Ada");
  expect(ada.type("quests").text).toContain("Type: go old mill");
  expect(ada.type("go old mill", "east").code).toBe("not_allowed");
  await solve(town, ada);
  expect(ada.type("show mill.yaml").text).toContain("script: sacks.py");
  expect(ada.type("show sacks.py").text).toContain("def on(visit");
  expect(ada.type("read note").text).toContain("Your door has no notes");
});

test("buttons alone lead to the loft, and a thing's verbs wait until it is looked at", () => {
  const town = new TestTown();
  const ada = town.join("Ada");
  const buttons = () => new Map(suggestedMoves(town.world, ada.id).map(({ label, line }) => [label, line]));
  ada.type("go old mill");
  expect([...buttons().keys()]).not.toContain("Bow: heron");
  const taps = `Look at the heron, Bow: heron, To the grinding room, Look at the thread, Pull: thread, Give: mill mouse,
    Look at the gears, Fit: gears, To the wheel pit, Look at the oak lever, Pull: oak lever, Look at the elm lever,
    Pull: elm lever, Look at the ash lever, Pull: ash lever, To the grinding room, Look at the hoist, Ride: hoist`;
  for (const label of taps.split(/,\s+/)) {
    expect([...buttons().keys()]).toContain(label);
    ada.type(buttons().get(label));
  }
  expect(buttons().get("Leave for the square")).toBe("go square");
  expect(ada.type("look").view.state.room).toBe("sack loft");
});

test("a student's copy works at home, changed only as its first lines say", async () => {
  const town = new TestTown();
  const [ada, bob] = [town.join("Ada"), town.join("Bob")];
  const { examples } = builtInBlueprint().town;
  town.act(ada.id, (turn) => HOUSES.update(turn, ada.id, { mostRooms: 3 }));
  const copy = examples
    .get("mill.yaml")
    .replace("  old mill:", "  home:")
    .replace(/ +up: lawns\n/, "");
  expect(save(town, ada, copy)).toMatchObject([{ sentence: expect.stringContaining("type: edit sacks.py") }]);
  save(town, ada, ada.type("edit sacks.py").dialog.file.text, "sacks.py");
  bob.type("visit ada");
  await solve(town, bob);
});

test("whoever loses the moth is then told the middle, which always finds her", async () => {
  const town = new TestTown();
  const ada = town.join("Ada");
  ada.type("go old mill", ...TO_THE_LOFT.map(([line]) => line));
  expect(await answerTo(town, ada, "shake sack -3")).toContain("from 1 to 100");
  for (let i = 0; i < 6; i++) await answerTo(town, ada, "shake #1");
  expect(await answerTo(town, ada, "shake 1")).toContain("Start in the middle");
  let answer = await answerTo(town, ada, "open sack 50");
  while (!answer.includes("gives herself up"))
    answer = await answerTo(town, ada, `sack ${/The middle of that is (\d+)/.exec(answer)[1]}`);
});

describe("a town file from before the mill means what it did", () => {
  const place = (name, exits) => `places:\n  ${name}: { description: Ours., exits: { ${exits} } }\n`;
  const inTown = (...files) => new TestTown({ blueprint: blueprintWith(...files) }).join("Ada");

  test.each([
    [place("old mill", "south: garden"), "old mill"],
    [place("wheel pit", "south: garden"), "go wheel pit"],
    [place("bakery", "up: lawns"), "lawns; down"],
    [place("mill", "south: garden"), "go mill"],
    [place("paper mill", "south: garden"), "go mill"],
    [place("loft", "south: garden"), "loft"],
    ["folk:\n  mill mouse: { description: Ours., places: [garden] }", "look mill mouse"],
    ["folk:\n  heron: { description: Ours., places: [garden] }", "look heron"],
    [place("shed", "south: garden").replace("Ours.", "Ours., things: { heron: Stuffed. }"), "go heron"],
    [place("shed", "south: garden").replace("Ours.", "Ours., things: { wheels: Spare. }"), "go wheel"],
  ])("%s", (file, line) => {
    expect(inTown(file).type(...line.split("; ")).text).toContain("Ours.");
  });

  test("and help offers no mill that is left out", () => {
    const ada = inTown(place("bakery", "up: lawns"));
    expect(ada.type("help home.yaml").text + ada.type("quests").text).not.toContain("mill");
  });

  test("and its socials do not get in the puzzle's way", async () => {
    const socials = ["shake", "pull", "ride", "fit", "report"].map((name) => `  ${name}: { at: ${name}s TARGET }`);
    const town = new TestTown({ blueprint: blueprintWith(`socials:\n${socials.join("\n")}`) });
    const ada = town.join("Ada");
    ada.type("go old mill");
    await solve(town, ada);
  });

  test("while a new one may build on the mill, but not also replace it", () => {
    const annex = place("annex", "north: old mill");
    expect(inTown(annex).type("go old mill", "south").text).toContain("Ours.");
    expect(() => inTown(annex, place("bakery", "up: lawns"))).toThrow(/street2.yaml.*already the old mill/);
  });
});
