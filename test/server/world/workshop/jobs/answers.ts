/** A model answer to each job, in both languages. */
import { readFileSync } from "node:fs";

const own = (name) => readFileSync(new URL(`answers/${name}`, import.meta.url), "utf8");
const homework = (name) =>
  readFileSync(new URL(`../../../../client-cli/homework/solutions/${name}`, import.meta.url), "utf8");

const TOOLS = [
  ["scissors", "scissors_cents", "scissorsCents"],
  ["push mower", "push_mower_cents", "pushMowerCents"],
  ["battery mower", "battery_mower_cents", "batteryMowerCents"],
  ["students", "students_cents", "studentsCents"],
];

const HELPERS_JS = `const rules = JSON.parse(require("fs").readFileSync("rules.json", "utf8"));
const WEEK = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const nextDay = (day) => WEEK[(WEEK.indexOf(day) + 1) % 7];
const maxGrubs = (balance) => Math.min(rules.dailyGrubs, Math.floor(Math.round(balance * 100) / rules.grubCents));
const maxDozens = (eggs, day) => Math.min(Math.floor(eggs / 12), rules[day.toLowerCase() + "Dozens"]);
const measureFeed = (grubs, chickens) => Math.min(chickens, Math.floor(grubs / rules.feedGrubs)) * rules.feedGrubs;
const slaughterChickens = (grubs, chickens) => chickens - measureFeed(grubs, chickens) / rules.feedGrubs;
const hatch = (eggs) => Math.floor((eggs * rules.hatchPercent + 50) / 100);
`;
const LAY_JS = `function layEggs(n) {
  let eggs = n === 1 ? 11 : 0;
  for (let i = 1; i < n; i++) eggs += Math.floor((11 * i * i) / (n - 1) ** 2);
  return eggs;
}
module.exports = { layEggs };
`;
const LAY_PY = "def lay_eggs(n):\n    return 11 if n == 1 else sum(11 * i * i // (n - 1) ** 2 for i in range(n))\n";

export const ANSWERS = {
  flowers: {
    py: "def day(town):\n    town.garden.buy(5)\n    town.garden.plant()\n",
    js: "function day(town) {\n  town.garden.buy(5);\n  town.garden.plant();\n}\n",
  },
  bouquet: {
    py: "def day(town):\n    town.garden.buy(town.garden.zuckerdollars // town.rules.seed_price)\n    town.garden.plant()\n",
    js: "function day({ garden, rules }) {\n  garden.buy(Math.floor(garden.zuckerdollars / rules.seedPrice));\n  garden.plant();\n}\n",
  },
  haggle: {
    py: "def day(town):\n    if town.rules.dozen_cents >= 1000:\n        town.farm.sell(town.farm.max_dozens)\n",
    js: "function day({ farm, rules }) {\n  if (rules.dozenCents >= 1000) farm.sell(farm.maxDozens);\n}\n",
  },
  lawns: {
    py: `def day(town):\n    lawns = town.lawns\n    lawns.mow()\n${TOOLS.map(
      ([tool, price]) =>
        `    if lawns.tools["${tool}"] == 0 and lawns.cash_cents >= town.rules.${price}:\n        lawns.upgrade()\n`,
    ).join("")}`,
    js: `function day({ lawns, rules }) {\n  lawns.mow();\n${TOOLS.map(
      ([tool, , price]) =>
        `  if (lawns.tools["${tool}"] === 0 && lawns.cashCents >= rules.${price}) lawns.upgrade();\n`,
    ).join("")}}\n`,
  },
  feed: {
    py: "def day(town):\n    town.farm.buy(max(0, town.farm.chickens * town.rules.feed_grubs - town.farm.grubs))\n",
    js: "function day({ farm, rules }) {\n  farm.buy(Math.max(0, farm.chickens * rules.feedGrubs - farm.grubs));\n}\n",
  },
  boxes: {
    py: "def boxes_needed(eggs, size):\n    return (eggs + size - 1) // size\n",
    js: "const boxesNeeded = (eggs, size) => Math.ceil(eggs / size);\n",
  },
  lease: {
    py: `def nights_paid(balance, rent, rise):
    nights = 0
    while balance >= rent:
        balance, rent, nights = balance - rent, rent + rise, nights + 1
    return nights
`,
    js: `export function nightsPaid(balance, rent, rise) {
  return balance < rent ? 0 : 1 + nightsPaid(balance - rent, rent + rise, rise);
}
`,
  },
  baskets: {
    py: "def full_dozens(baskets):\n    return sum(eggs // 12 for eggs in baskets)\n",
    js: "const fullDozens = (baskets) => baskets.reduce((sum, eggs) => sum + Math.floor(eggs / 12), 0);\n",
  },
  puzzle: { yaml: own("home.yaml") },
  sphinx: {
    py: `def on(visit):
    if visit.verb != "answer":
        visit.say(f"{visit.player}, what has no lid, but gold inside?")
    elif "egg" in visit.words:
        visit.give("medal")
    else:
        visit.memory["wrong"] = visit.memory.get("wrong", 0) + 1
        visit.say("No. That makes", visit.memory["wrong"])
`,
    js: `function on(visit) {
  if (visit.verb !== "answer") return visit.say(visit.player + ", what has no lid, but gold inside?");
  if (visit.words.includes("egg")) return visit.give("medal");
  visit.memory.wrong = (visit.memory.wrong ?? 0) + 1;
  visit.say("No. That makes", visit.memory.wrong);
}
`,
  },
  chickens: { py: homework("helpers.py"), js: HELPERS_JS + LAY_JS },
  tally: {
    py: `cash = 0
while (words := input("Command: ").split()) != ["quit"]:
    change = int(words[1]) if words[0] == "earn" else -int(words[1])
    if cash + change >= 0:
        cash += change
    print("Cash:", cash)
`,
    js: `let cash = 0;
for (let line = prompt("Command: "); line !== "quit"; line = prompt("Command: ")) {
  const [verb, amount] = line.split(" ");
  const change = verb === "earn" ? Number(amount) : -amount;
  if (cash + change >= 0) cash += change;
  console.log("Cash:", cash);
}
`,
  },
  landscaper: { py: homework("landscaper.py"), js: homework("landscaper.js") },
  zuckerville: { py: homework("zuckerville.py"), js: homework("zuckerville.mjs") },
  fleet: { py: own("fleet.py"), js: own("fleet.js") },
  seasons: { py: own("seasons.py"), js: own("seasons.js") },
};

/** The answer to `puzzle`, with the lines that the brief of `sphinx` adds. */
export const homeWithSphinx = (language) =>
  `${ANSWERS.puzzle.yaml}  medal: { description: For a riddle. }\n`.replace(
    "things:\n",
    `$&      sphinx: { description: Try poke sphinx or answer sphinx WORD., script: sphinx.${language} }\n`,
  );

/** What the answer to `seasons` imports. */
export const HELPERS = { py: LAY_PY, js: LAY_JS };
