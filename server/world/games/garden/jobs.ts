/** The seed seller's jobs: a first program, a first sum, and the whole of Zuckerville. */
import { DEFAULT_RULES } from "../../../../shared/rules.ts";
import { counted } from "../../../../shared/text.ts";
import { JOBS, type Case, type CaseJob, type HomeworkJob } from "../../commons/slots/jobs.ts";

/** One morning in a garden. Its crop is ripe by the next. */
function morning(startZuckerdollars: number, seedPrice: number, answer: number): Case<number> {
  return {
    about: `$${startZuckerdollars} in the purse, seeds at $${seedPrice}`,
    run: { days: 1, games: {}, rules: [{ ...DEFAULT_RULES, startZuckerdollars, seedPrice }] },
    answer,
  };
}

const judge: CaseJob<number>["judge"] = ({ days }, wanted) => {
  const { grown = 0, seeds = 0 } = days.at(-1)?.games.garden ?? {};
  const unplanted = seeds > 0 ? ` It never planted ${counted(seeds, "seed")} that it bought.` : "";
  return {
    share: Number(grown === wanted),
    says: `It grew ${counted(grown, "flower")}, of ${wanted} wanted.${unplanted}`,
  };
};

const FLOWERS: CaseJob<number> = {
  name: "flowers",
  order: 10,
  from: "seed seller",
  request: "Five flowers, petal, and my knees have retired. Could a program do it?",
  summary: "Grow five flowers",
  teaches: "calls",
  brief: () => [
    "The town runs your function day(town) once, from top to bottom. Make it grow exactly five flowers.",
    "A call is a name with brackets after it, and it makes something happen. You need two:",
    "  town.garden.buy(3)    buys 3 seeds",
    "  town.garden.plant()   plants all the seeds that you hold",
    "Each seed that is planted is a flower by the next morning.",
  ],
  starter: {
    py: `def day(town):
    # This buys one seed. Change it to buy five.
    town.garden.buy(1)
    # Plant them on the next line, lined up with the one above.
`,
    js: `function day(town) {
  // This buys one seed. Change it to buy five.
  town.garden.buy(1);
  // Plant them on the next line.
}
`,
  },
  max: 10,
  hidden: 10,
  tests: { "five flowers": "Buy 5 seeds, and on the next line plant them: town.garden.plant(), with its brackets." },
  makeCase(between, _test, isHidden) {
    const price = isHidden ? between(1, 9) : 1;
    return morning(5 * price + (isHidden ? between(1, 40) : 0), price, 5);
  },
  judge,
};

const BOUQUET: CaseJob<number> = {
  name: "bouquet",
  order: 20,
  from: "seed seller",
  request: "Somebody wants the biggest bunch that money can buy, petal. I can't say who. Long grey coat.",
  summary: "Grow all the flowers that a purse can pay for",
  teaches: "variables",
  brief: () => [
    "Buy as many seeds as you can afford, and plant them. The purse and the price differ from case to case,",
    "so no fixed number will do. Read them, and work it out:",
    "  town.garden.zuckerdollars   the money that you have",
    "  town.rules.seed_price       what one seed costs",
    "Only whole seeds are sold, and 7 / 2 is 3.5. To round down to 3, in Python write 7 // 2.",
    "In JavaScript, where // starts a comment, write Math.floor(7 / 2).",
    "To see a value when you try your program, print it.",
  ],
  starter: {
    py: `def day(town):
    money = town.garden.zuckerdollars
    price = town.rules.seed_price
    seeds = 1  # Work this out from money and price.
    print("I have", money, "and will buy", seeds)
    town.garden.buy(seeds)
    town.garden.plant()
`,
    js: `function day(town) {
  const money = town.garden.zuckerdollars;
  const price = town.rules.seedPrice;
  const seeds = 1; // Work this out from money and price.
  console.log("I have", money, "and will buy", seeds);
  town.garden.buy(seeds);
  town.garden.plant();
}
`,
  },
  max: 20,
  hidden: 20,
  tests: {
    "exact money": "Divide the money by the price of a seed.",
    "change left over": "Nobody sells half a seed. Round down: // in Python, Math.floor in JavaScript.",
  },
  makeCase(between, test) {
    const [price, seeds] = [between(2, 9), between(2, 40)];
    return morning(seeds * price + (test === "exact money" ? 0 : between(1, price - 1)), price, seeds);
  },
  judge,
};

const ZUCKERVILLE: HomeworkJob = {
  name: "zuckerville",
  order: 110,
  from: "mayor",
  request: "This town began as a very small game, you know. I should like a copy for the museum.",
  summary: "Write the whole garden game",
  teaches: "state, exact output",
  assignment: "zuckerville",
  max: 10,
  brief: () => [
    "Write a game that reads a command a line. Copy its wording exactly, and print nothing else. The starter has",
    "its two opening lines. The player has $5. Before each command, print a prompt such as [7 $3] Command: with the",
    "time, from 0, and the money. Every line that is typed takes one time step, even one that is refused.",
    "  buy 3         Seeds cost $1 each. Print: You bought 3 seeds.",
    "                Too poor: Sorry, you don't have enough zuckerdollars.",
    "  plant         Plants all the seeds. For each, print: Planted a seed.",
    "                With a crop growing: Sorry, there are already seeds planted there. You must wait till after harvest.",
    "  fertilize     Costs $4. Print: You fertilized your plot!",
    "                Too poor: Sorry, it costs $4 to buy fertilizer.",
    "  deposit $10   Adds to the money. Print the new total: You now have $13",
    "  quit          Print: Goodbye! Then end.",
    "  anything else, even an empty line: What did you say?",
    "A crop grows by 1 in each time step, starting with the one in which it is planted, and by 2 once it is fertilized.",
    "A second dose makes it no faster. When it reaches 10, after that step's reply, print for each seed:",
    "  You harvested a beautiful flower.",
    "The plot is then empty, and the fertilizer is gone. So a crop planted at time 2 comes before the prompt for time 12.",
    "To play yours by hand, type: run zuckerville.py",
  ],
  starter: {
    py: `print("Welcome to Zuckerville, where the only way to win is not to play!")
print("We gave you $5 zuckerdollars to get you started! Now go plant!")
time = 0
money = 5

while True:
    words = input(f"[{time} \${money}] Command: ").split()
    if words == ["quit"]:
        print("Goodbye!")
        break
    # Add the other commands here, one at a time. Then let the time pass, and the crop grow.
`,
    js: `console.log("Welcome to Zuckerville, where the only way to win is not to play!");
console.log("We gave you $5 zuckerdollars to get you started! Now go plant!");
let time = 0;
let money = 5;

while (true) {
  const words = prompt("[" + time + " $" + money + "] Command: ").split(" ");
  if (words[0] === "quit") {
    console.log("Goodbye!");
    break;
  }
  // Add the other commands here, one at a time. Then let the time pass, and the crop grow.
}
`,
  },
};

export const GARDEN_JOBS = JOBS.add(FLOWERS, BOUQUET, ZUCKERVILLE);
