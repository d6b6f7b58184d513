import { expect, test } from "vitest";
import { createAccount } from "../../../../../server/world/commons/accounts/accounts.ts";
import { topicNames } from "../../../../../server/world/life/townsfolk/conversation.ts";
import { folkInTown } from "../../../../../server/world/life/townsfolk/folk.ts";
import { passTick } from "../../../../../server/world/core/time.ts";
import { TestTown } from "../../../../support/town.ts";

test("they answer from the player's own games", () => {
  const town = new TestTown();
  const ada = town.join("Ada");
  ada.type("buy 2 seeds", "plant", "farm start", "mow");
  town.tick(3);
  expect(ada.type("ask seed seller about my crop").text).toMatch(/2 little darlings.*in 7 seconds/);
  // Eight nights cost $95.53, and the ninth is $14.78.
  expect(ada.type("coop", "ask landlord about rent").text).toContain("$100.00 would last 8 nights");
  expect(ada.type("market", "ask about grubs").text).toContain("8 short for tonight. That's $0.40");
  expect(ada.type("lawns", "talk to the tool dealer").text).toMatch(/\$5, and it earns \$5 a day.*4 days/s);
  expect(ada.type("square", "ask mayor about works").text).toMatch(/bandstand.*lacks \d+ flowers/);
});

test("with no timer, a crop is due in nights", () => {
  const ada = new TestTown({ tickMs: 0, rules: { harvestGrowth: 45 } }).join("Ada");
  expect(ada.type("buy 1 seed", "plant", "ask about crop").text).toContain("after 2 nights of sleep");
});

test("each keeps a round, says where they are, and can be called at their post all day", () => {
  const town = new TestTown();
  const ada = town.join("Ada");
  town.tick(15);
  expect(ada.type("lawns", "talk to landlord")).toMatchObject({
    code: "not_found",
    text: expect.stringMatching(/at the square.*go coop/),
  });
  expect(ada.type("square").text).toContain("The landlord is here.");
  for (let i = 0; i < 30; i++, town.tick()) {
    for (const { name, post } of folkInTown(town.world)) {
      expect(ada.type(`go ${post.name}`, `talk to ${name}`).text).toContain(`The ${name} says:`);
    }
  }
});

test("every topic has an answer that fits a phone, before and after the games begin", () => {
  const town = new TestTown();
  const ada = town.join("Ada");
  for (const moves of [["look"], ["buy 1 seed", "plant", "farm start", "buy grubs", "mow", "sleep"]]) {
    ada.type(...moves);
    for (const person of folkInTown(town.world)) {
      ada.type(`go ${person.post.name}`);
      for (const topic of topicNames(town.world, person)) {
        const { lines } = ada.type(`ask ${person.name} about ${topic}`);
        expect(lines[0], topic).toContain(`The ${person.name} says:`);
        for (const shrug of person.shrug) expect(lines[0], topic).not.toContain(shrug);
        for (const line of lines) expect(line.length, line).toBeLessThanOrEqual(120);
      }
    }
  }
});

test.each([
  ["landlord", "The landlord says:"],
  ["talk", "The landlord says:"],
  ["talk landlord", "The landlord says:"],
  ["Talk to the Landlord.", "The landlord says:"],
  ["talk to landlrod", "The landlord says:"],
  ["ask about rent", "The rent is $10.00"],
  ["ask rent", "The rent is $10.00"],
  ["ask landlord rent", "The rent is $10.00"],
  ["ask the landlord how much is the rent?", "The rent is $10.00"],
  ["ask landlord about the mayor", "She rents the chain"],
  ["ask landlord about scissors", "one for the tool dealer"],
  ["ask landlord about quantum physics", "Ask about rent"],
  ["ask about seeds", "Type: go garden"],
  ["talk to dealer", "Type: go lawns"],
  ["look landlord", "A long grey coat"],
  ["look mayor", "The mayor is at the square"],
  ["wave at landlord", "legal minimum"],
  ["talk to bob", "Type: tell Bob hello"],
  ["talk to rooster", "most of the talking"],
  ["talk to myself", "a quiet word"],
  ["talk to nobody", "The townsfolk are"],
  ["ask landlord who are you", "I had a farm myself"],
  ["ask him about the weather", "The rain is extra"],
  ["look ledger", "in pencil"],
])("at the coop, %s", (line, text) => {
  const town = new TestTown();
  town.join("Bob");
  expect(town.join("Ada").type("coop", line).text).toContain(text);
});

test("a greeting does not come twice running", () => {
  const ada = new TestTown().join("Ada");
  expect(ada.type("talk").lines[0]).not.toBe(ada.type("talk").lines[0]);
});

test.each(["Mayor", "LANDLORD", "Seed_Seller", "TheMayor", "Mаyor"])("no new account is called %s", (name) => {
  expect(new TestTown().join(name).welcome.code).toBeDefined();
});

test("an older account keeps such a name, and 'the' picks the townsperson", () => {
  const town = new TestTown();
  town.act(undefined, (turn) => void createAccount(turn, "Mayor", "hash"));
  expect(town.join("Mayor").welcome.code).toBeUndefined();
  const ada = town.join("Ada");
  expect(ada.type("square").text).toContain("talk to the mayor");
  expect(ada.type("talk to mayor").text).toContain("tell Mayor hello");
  expect(ada.type("talk to the mayor").text).toContain("The mayor says:");
  expect(ada.type("look mayor").text).not.toContain("gold chain");
  expect(ada.type("look at the mayor").text).toContain("gold chain");
});

test("remarks are few, varied and absent from a round", () => {
  const town = new TestTown();
  const teacher = town.teacher();
  const listen = (ticks) =>
    Array.from({ length: ticks }, () => {
      town.nowMs += 1000;
      teacher.type("");
      return town.act(undefined, passTick).deliveries.flatMap(({ kind, lines }) => (kind === "chatter" ? lines : []));
    }).flat();
  const remarks = listen(300).filter((line) => line.startsWith("The seed seller says"));
  expect(remarks.length).toBeGreaterThan(2);
  expect(new Set(remarks).size).toBe(remarks.length);
  teacher.confirm("round start 10");
  teacher.type("resume");
  expect(listen(120)).toEqual([]);
});
