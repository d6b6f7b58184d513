import { expect, test } from "vitest";
import { street } from "./support.ts";

test("look shows neighbours' plots, flocks and lawns where they belong, also while they are away", () => {
  const { town, ada, bob } = street({ rules: { startChickens: 3 } });
  bob.type("buy 2 seeds", "plant", "farm start", "name chicken Pearl", "mow");
  town.tick(4);
  bob.leave();
  expect(ada.type("look").text).toContain("Bob's plot: 2 seeds, in leaf.");
  expect(ada.type("go coop").text).toContain(`Bob's flock: 3 chickens, led by "Pearl".`);
  expect(ada.type("go lawns").text).toContain("Bob's lawn: freshly mown, with tooth marks.");
  expect(ada.type("go square").text).not.toContain("Bob's");
});

test("look shows three plots at most, those of the people here first", () => {
  const { town, ada } = street();
  for (const name of ["Di", "Ed", "Flo", "Gus"]) town.join(name).type("buy 1 seed", "plant", "go coop");
  town.join("Hal").type("buy 1 seed", "plant");
  const plots = ada.type("look").lines.filter((line) => line.includes("'s plot: "));
  expect(plots).toHaveLength(3);
  expect(plots[0]).toMatch(/^Hal/);
});

test.each(["look bob", "look at Bob", "look Bob's flock"])("%s shows the player, ribbons and games", (line) => {
  const { ada, bob } = street();
  bob.type("describe me Tall; mostly straw.", "farm start", "name chicken Pearl");
  const { text } = ada.type(line);
  expect(text).toContain('Bob is here. "Tall; mostly straw."\nRibbons: First-Name Terms.');
  expect(text).toMatch(/Garden: .*1 chicken.*Lawns: .*Favourite hen: "Pearl"/s);
});

test("a description can be read back and taken down", () => {
  const { ada } = street();
  expect(ada.type("describe me").code).toBe("bad_usage");
  expect(ada.type("describe measles").code).toBe("bad_usage");
  expect(ada.type('Describe myself: "Quiet."', "look me").text).toContain('You are Ada. "Quiet."');
  expect(ada.type("describe me").text).toContain('"Quiet."');
  expect(ada.type("describe me nothing", "look me").text).not.toContain("Quiet");
});

test("bystanders see deeds, in words that vary, and people elsewhere do not", () => {
  const { town, ada, bob, cy, frames } = street({ tickMs: 0 });
  cy.type("go coop");
  for (const line of ["plant", "fertilize", "mow", "farm start"]) {
    town.nowMs += 5000;
    ada.type("buy 1 seed", "deposit 9", line);
  }
  const aboutAda = (player) => frames(player, "chatter").filter((line) => line.startsWith("Ada "));
  expect(aboutAda(bob).join("\n")).toMatch(/^Ada plants 1 seed.*\n.*fertilizer.*\n.*lawn.*\n.*chicken farm.*$/);
  expect([aboutAda(ada), aboutAda(cy)]).toEqual([[], []]);
  town.nowMs += 5000;
  bob.type("mow");
  town.nowMs += 5000;
  cy.type("go garden", "mow");
  const mowings = frames(ada, "chatter").filter((line) => line.includes("lawn"));
  expect(new Set(mowings.map((line) => line.replace(/^\w+/, ""))).size).toBe(2);
});

function farmerWithHen(rules) {
  const { town, ada, bob, cy, teacher } = street({ rules });
  for (const other of [bob, cy, teacher]) other.leave();
  ada.type("farm start", "name my chicken Lady Cluck.");
  return { town, ada };
}

test("a named hen turns up each morning with something new, and can be petted", () => {
  const { ada } = farmerWithHen({});
  const mornings = Array.from(
    { length: 7 },
    () => /^Lady Cluck .*/m.exec(ada.type("buy grubs", "sell eggs", "sleep").text)[0],
  );
  expect(new Set(mornings).size).toBe(7);
  for (const line of ["pet chicken", "pet the hen", "pet lady cluck", "look Lady Cluck"]) {
    expect(ada.type(line).text).toMatch(/^Lady Cluck /);
  }
});

test("a named hen is the last to be sold", () => {
  const { ada } = farmerWithHen({ startChickens: 3 });
  expect(ada.type("buy 8 grubs", "sleep anyway").text).toContain("Lady Cluck hid in the rain barrel");
  expect(ada.type("sleep anyway").text).toMatch(/Lady Cluck was the last to be sold.*A chick inherits/);
  const lone = farmerWithHen({}).ada;
  expect(lone.type("sleep anyway").text.match(/Lady Cluck.*/g)).toEqual([expect.stringContaining("last to be sold")]);
  expect(lone.type("sleep anyway").text).not.toContain("Lady Cluck");
});

test("naming and petting need a hen, and say how to get one", () => {
  const { ada, bob } = street();
  for (const line of ["name chicken Pearl", "pet chicken"]) expect(ada.type(line).text).toContain("farm start");
  expect(ada.type("farm start", "name chicken").code).toBe("bad_usage");
  expect(ada.type("pet chicken").text).toContain("name chicken");
  ada.type("name hen Pearl");
  expect(bob.type("pet ada's hen").text).toMatch(/^Ada's hen "Pearl" /);
});

test("a round of lawns alone shows nobody's plot or hen", () => {
  const { teacher, ada, bob } = street();
  bob.type("buy 1 seed", "plant", "farm start", "name chicken Pearl");
  teacher.confirm("round start 5 lawns");
  const seen = ["look", "go coop", "look bob", "ribbons"].map((line) => ada.type(line).text).join("\n");
  expect(seen).not.toMatch(/Bob's|Pearl|harvest a|Old Hand|Green Thumb/);
});

test.each([
  ["Thanks Bob!", "* Ada thanks Bob warmly."],
  ["highfive bob", "muddy high five"],
  ["leave a note for Bob Back at two; please wait", "You pin a note on Bob's door"],
  ["leave a note for Bob", "type: note NAME TEXT"],
  ["knock on Bob's door", "Bob's home"],
  ["knock on the door", "type: visit NAME"],
  ["go to my home", "Ada's home."],
  ["check my notes", "no notes"],
  ["go back home", "Ada's home."],
  ["call my hen The Duchess", "called The Duchess"],
  ["bow to my chicken", "* Ada bows low to a hen.\nShe "],
  ["visit bobb", "For names, type: who"],
  ["visit the coop", "The coop."],
  ["who is bob", "Bob is here."],
  ["look at my home", "Type: home"],
])("%s is understood", (line, reply) => {
  expect(street().ada.type("farm start", line).text).toContain(reply);
});

test("nobody's name hides the place, a thing or one's own plot", () => {
  const { town, ada } = street();
  ada.type("go square");
  const lines = ["look around", "look statue", "look plot"];
  const before = lines.map((line) => ada.type(line).text);
  for (const name of ["Around", "Statue", "Plot"]) expect(town.join(name).leave().code).toBeUndefined();
  expect(lines.map((line) => ada.type(line).text)).toEqual(before);
  expect(ada.type("go garden", "look statue").text).toContain("Statue is out of town.");
});
