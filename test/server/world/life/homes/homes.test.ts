import { expect, test } from "vitest";
import { stored, street } from "../neighbours/support.ts";

test("a home is a place: people meet and talk in it, and leave by the stairs", () => {
  const { ada, bob, cy, frames } = street();
  ada.type("describe home Wall to wall turnips.", "go home");
  const { text } = bob.type("visit Ada");
  expect(text).toMatch(/^Ada's home\..*"Wall to wall turnips\.".*wall: House Proud\..*Also here: Ada/s);
  expect(bob.state).toMatchObject({ place: "square", room: "home of Ada" });
  bob.type("say Nice turnips");
  expect([frames(ada, "talk"), frames(cy, "talk")]).toEqual([["Bob says: Nice turnips"], []]);
  for (const line of ["map", "exits", "who", "weather"]) expect(bob.type(line).code).not.toBe("internal_error");
  cy.type("go square");
  expect(bob.type("look window").text).toBe("Down in the square: Cy.");
  bob.type("down");
  expect(bob.state.room).toBe("square");
});

test("whatever a home comes with can be looked at", () => {
  const { town } = street();
  const curiosities = new Set();
  for (const letter of "abcdefghijklm") {
    const player = town.join(`Tenant${letter}x`);
    const [, curiosity] = /a window and (.*?)\./.exec(player.type("home").text);
    curiosities.add(curiosity);
    for (const noun of ["room", "square", "bed", "stove", "window", "wall", "nail", "door", curiosity]) {
      expect(player.type(`look ${noun.replace(/^(an?|one) /, "")}`).code, noun).toBeUndefined();
    }
  }
  expect(curiosities.size).toBe(13);
});

test("a visitor is still there after a restart, and in the square once the owner is erased", () => {
  const { town, bob, cy } = street();
  bob.type("visit ada");
  cy.type("visit ada");
  town.restart();
  const [back, teacher] = [town.join("Bob"), town.join("Teach")];
  expect(back.state.room).toBe("home of Ada");
  teacher.confirm("remove ada");
  expect([...town.world.presence.in("square")]).toEqual([back.id]);
  expect(stored(town)).not.toContain("home:");
  town.restart();
  expect(town.join("Cy").state.room).toBe("square");
});

test("a door keeps one note from each sender, and its owner hears of it once, at the next sign-in", () => {
  const { town, ada, bob } = street();
  bob.leave();
  ada.type("note bob first", "note to Bob, Back at six; feed Pearl.");
  town.restart();
  const back = town.join("Bob");
  expect(back.welcome.text).toContain('A note on your door from Ada: "Back at six; feed Pearl."');
  expect(back.type("notes").text).not.toContain("first");
  back.leave();
  expect(town.join("Bob").welcome.text).not.toContain("note on your door");
});

test("a note is heard at once by an owner in town, and either of them can take it down", () => {
  const { ada, bob, cy, frames } = street();
  ada.type("note bob Rhubarb");
  cy.type("note bob Custard");
  expect(frames(bob, "talk")[0]).toBe('Ada pins a note on your door: "Rhubarb"');
  expect(cy.type("unpin ada").code).toBe("not_found");
  expect(bob.type("unpin ada", "notes").text).toMatch(/door:\n {2}Cy: "Custard"\nTo/);
  cy.type("note bob nothing");
  expect(bob.type("notes").text).toContain("no notes");
});

test("a note from somebody whom the owner ignores is shown to neither them nor their visitors", () => {
  const { town, ada, bob, cy, frames } = street();
  bob.type("ignore ada");
  ada.type("note bob Rhubarb");
  expect(frames(bob, "talk")).toEqual([]);
  bob.leave();
  expect(town.join("Bob").welcome.text + cy.type("visit bob", "look door").text).not.toContain("Rhubarb");
});

test("a full door loses no note, unless its owner ignores the writer", () => {
  const { town, ada, bob } = street();
  for (let i = 0; i < 40; i++) town.join(`Fan${i}`).type(`note bob number ${i}`);
  expect(ada.type("note bob Rhubarb").code).toBe("over_limit");
  bob.type("notes");
  expect(ada.type("note bob Rhubarb").code).toBe("over_limit");
  bob.type("ignore Fan0");
  ada.type("note bob Rhubarb");
  const notes = bob.type("notes").lines.slice(1, -1);
  expect([notes.length, notes[0], notes.at(-1)]).toEqual([40, '  Fan1: "number 1"', '  Ada: "Rhubarb"']);
  expect(bob.type("unpin all", "notes").text).toContain("no notes");
});
