/** One table of kinds of line, each with a few examples. */
import { expect, test } from "vitest";
import { createAccount } from "../../../../../server/world/commons/accounts/accounts.ts";
import { TestTown } from "../../../../support/town.ts";

/** Ada has $17, 3 seeds and a farm with 30 eggs. Bob has a crop in. */
function scene(...names) {
  const town = new TestTown({ rules: { startEggs: 30, startZuckerdollars: 20 } });
  const [ada, bob] = ["Ada", "Bob", ...names].map((name) => town.join(name));
  bob.type("buy 1", "plant");
  ada.type("buy 3", "farm start");
  return { town, ada, bob };
}

/** The reply, and every record but the typist's own. */
function resultOf(line, names = []) {
  const { town, ada } = scene(...names);
  const { code, lines } = ada.type(line);
  return { code, lines, records: town.records() };
}

const SAME = {
  "a phone's capital and punctuation": {
    "buy 4 seeds": ["Buy 4 seeds.", "buy 4 seeds!! 🌱", "/buy 4 seeds", "“Buy 4 seeds.”"],
  },
  "any script's digits": {
    "buy 14 seeds": ["buy ۱۴ seeds", "buy १४ seeds", "ｂｕｙ　１４　ｓｅｅｄｓ", "buy 𝟙𝟜 seeds", "buy \u200f١٤ seeds"],
  },
  "number words": {
    "buy 125 grubs": ["buy one hundred and twenty-five grubs", "buy a hundred twenty five grubs", "buy grubs x125"],
    "buy 12 seeds": ["buy twelve seeds", "buy a dozen seeds"],
    "deposit 2000": ["deposit two thousand dollars"],
  },
  all: {
    "buy 17 seeds": ["buy all seeds", "buy as many seeds as I can"],
    "give Bob 3 seeds": ["give Bob all my seeds"],
    "sell eggs": ["sell all of my eggs"],
  },
  "filler and politeness": {
    "sell eggs": [
      "could you sell my eggs for me?",
      "I'd like to sell some eggs now",
      "sell the eggs at the market, thanks",
    ],
    plant: ["ok, let's plant them", "I plant my seeds in the garden", "plant 3 seeds"],
  },
  "either order in give": {
    "give Bob 1 seed": [
      "give one seed to Bob.",
      "give a seed to bob please",
      "give seed to Bob",
      "give 1 seed Bob",
      "hand Bob a seed",
    ],
  },
  "each game's verbs and nouns": {
    plant: ["sow", "grow some flowers"],
    mow: ["trim the grass", "go mow the yard"],
    "buy 8 grubs": ["purchase eight worms", "buy chicken food"],
    "fertilize Bob": ["fertilise Bob's crop"],
    status: ["check my wallet", "how much cash do I have?"],
    time: ["What day is it?"],
    coop: ["walk over to the henhouse"],
  },
  "questions, which are answered and not acted on": {
    "help eggs": ["how do I sell eggs?", "should I sell my eggs", "what's an egg worth", "help egg"],
    "help quit": ["how can I quit"],
    "help seeds": ["where do I buy seeds", "help with seeds", "Seeds"],
    "help money": ["how do I make money"],
    help: ["help me please"],
    errands: ["give me a hint", "I need a hint", "any tips?"],
    commands: ["What commands are there?", "help all"],
  },
  "sentences that hold several commands": {
    "buy 2 seeds; plant": ["buy two seeds and plant them", "buy 2 seeds, then plant"],
  },
  "talk, which keeps its words": {
    "say Buy two, please; ok?": ["'Buy two, please; ok?", "please say Buy two, please; ok?", "“Buy two, please; ok?”"],
    "say wave": ["'wave"],
    "say i am here": ['"i am here'],
    "say :)": [":)"],
    "emote nods; twice": [":nods; twice"],
    "chat The end.": ["shout The end.", "yell The end.", "gossip The end.", "tell everybody The end."],
    "tell Bob my two; cents": ["msg Bob my two; cents"],
  },
};

test.each(Object.entries(SAME))("%s", (_kind, meanings) => {
  for (const [meant, lines] of Object.entries(meanings)) {
    const expected = resultOf(meant);
    expect(expected.code, meant).toBeUndefined();
    for (const line of lines) expect(resultOf(line), line).toEqual(expected);
  }
});

test.each([
  ["water the roses", /rain.*type: fertilize/],
  ["Pay the rent.", /nightfall.*type: farm/],
  ["butcher a hen", /No chicken is harmed/],
  ["can I feed my birds?", /Type: buy grubs/],
  ["do not sell my eggs", /sell eggs/],
  ["sell an egg", /by the dozen/],
  ["sell half my eggs", /not a plain number/],
  ["sell eggs to Bob", /make an offer/],
  ["sell my eggs for $50", /offer/],
  ["sell everything", /What do you want to sell/],
  ["buy a few seeds", /Try: buy 5 seeds/],
  ["buy two three seeds", /buy/],
  ["buy 5² seeds", /not a plain number/],
  ["give Bob $5", /Money cannot be given/],
  ["plant 4 seeds", /only 3 seeds/],
  ["Hello, everybody!", /type: say hello/],
  ["I need a holiday", /^(?![^]*northeast)[^]*type: /],
  ["Fertlize please.", /Did you mean: fertilize/],
  ["'tell Zed a private matter", /Nobody here is called "Zed"/],
])("%j gets a true answer, and changes nothing", (line, answer) => {
  const { town, ada } = scene();
  const before = town.records();
  const { code, text, deliveries } = ada.type(line);
  expect(text).toMatch(answer);
  expect([code === undefined, deliveries, town.records()]).toEqual([false, [], before]);
});

test.each(["feather", "bay", "cop out", "tall tale"])("%s is English, and no slip", (line) => {
  expect(scene().ada.type(line).text).not.toMatch(/Did you mean: (teacher|say|top)/);
});

test("a player's name is matched before filler is dropped", () => {
  for (const name of ["Please", "Two", "Some", "The", "Jr."]) {
    const expected = resultOf(`give ${name} 2 seeds`, [name]);
    expect(expected.lines).toEqual([`You give ${name} 2 seeds.`]);
    for (const line of [`give ${name} two seeds please`, `give two seeds to ${name}`])
      expect(resultOf(line, [name]), line).toEqual(expected);
    expect(resultOf("please buy the two seeds", [name]).lines).toEqual(["You bought 2 seeds."]);
  }
});

test("the mayor is never taken for an old account of that name", () => {
  const { town, ada } = scene();
  town.act(undefined, (turn) => void createAccount(turn, "Mayor", "hash"));
  town.join("Mayor");
  for (const line of ["wave at the mayor", "please wave at the mayor"])
    expect(ada.type(line).text, line).toMatch(/^The mayor is at/);
});

test("planting some seeds keeps the rest", () => {
  const { ada } = scene();
  ada.type("plant two seeds");
  expect(ada.state.garden).toMatchObject({ planted: 2, seeds: 1 });
});

test.each(["grubs", "egg", "rent", "seeds", "zuckerdollars", "tools"])("help knows %s", (noun) => {
  expect(scene().ada.type(`help ${noun}`).text).toMatch(/(type|with): /i);
});
