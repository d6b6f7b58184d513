/** Names from a class's files, and players' names, that are also words of the town's. */
import { expect, test } from "vitest";
import { blueprintWith } from "../../support/town-files.ts";
import { TestTown } from "../../support/town.ts";

const STREET = ["dance", "chat room", "top farm", "old mill road", "lawn", "north", "baker", "Ada's café"];
const blueprint = blueprintWith(`places:
${STREET.map((name, i) => `  ${name}: { description: Number ${i}., exits: { south: ${STREET[i - 1] ?? "garden"} } }`).join("\n")}
folk:
  cry: { description: Loud., places: [garden] }
  merchant: { description: Rich., places: [garden] }
  old man jenkins: { description: Old., places: [garden] }
socials:
  baker: { alone: kneads }
`);
const newcomer = () => new TestTown({ blueprint }).join("Ada");

test.each([
  ["dance", /^\* Ada dances/],
  ["go dance", /^The dance\. Number 0/],
  ["cry", /^\* Ada weeps/],
  ["talk to cry", /^The cry says/],
  ["baker", /^\* Ada kneads/],
  ["go baker", /Number 6/],
  ["chat room for one more", /^You chat: room for one more/],
  ["go chat room", /Number 1/],
  ["top farm", /^All time/],
  ["old mill road", /Number 3/],
  ["old man jenkins", /^The old man jenkins says/],
  ["talk to merchant", /^The merchant says/],
  ["look merchant", /Rich/],
  ["go lawn", /^The lawns/],
  ["lawn", /Number 4/],
  ["go north", /Number 0/],
  ["Ada's café", /Number 7/],
])("on a street with awkward names, %j does what it should", (line, reply) => {
  expect(newcomer().type(line).text).toMatch(reply);
});

test.each([
  ["tell seed seller hi", /^The seed seller says/, undefined],
  ["tell the seed seller about seeds", /\$1 a seed/, undefined],
  ["tell landlord hi", /^The landlord is at the coop\. Type: go coop/, "not_found"],
  ["give flower to mayor", /^The mayor is touched.*Type: donate$/, "not_found"],
  ["give a flower to the mayor", /^The mayor is touched/, "not_found"],
  ["give the seed seller 2 flowers", /^The seed seller is touched/, "not_found"],
  ["visit landlord", /^The coop/, undefined],
  ["tell nobody hi", /^Nobody here is called/, "not_found"],
])("%j treats a townsperson as one", (line, reply, code) => {
  expect(new TestTown().join("Ada").type(line)).toMatchObject({ text: expect.stringMatching(reply), code });
});

test.each(["Wave", "Home", "the", "two", "please"])("a player called %s is told and given things", (name) => {
  const town = new TestTown();
  const [ada, other] = [town.join("Ada"), town.join(name)];
  expect(ada.type("buy two seeds please").code).toBeUndefined();
  expect(ada.type(`give ${name} 1 seed`).text).toBe(`You give ${name} 1 seed.`);
  expect(ada.type(`give 1 seed to ${name}`).text).toBe(`You give ${name} 1 seed.`);
  expect(ada.type(`tell ${name} mayor hi`).text).toBe(`You tell ${name}: mayor hi`);
  expect(ada.type("look at the scarecrow").text).toMatch(/^He wears/);
  expect(ada.type("wave").text).toBe("* Ada waves.");
  expect(ada.type("home").text).toMatch(/^Ada's home/);
  expect(other.state.garden.seeds).toBe(2);
});

test("removing a student takes their name out of others' aliases", () => {
  const town = new TestTown();
  const [teacher, ada] = [town.teacher(), town.join("Ada"), town.join("Mow")];
  ada.type("alias day mow; tell Mow hi");
  teacher.confirm("remove Mow");
  expect(ada.type("alias day").text).toContain("mow; tell (removed) hi");
});
