/** Jobs that ask for functions: one, two with loops, and then the assignment's seven. */
import { WEEKDAYS } from "../../../../../shared/calendar.ts";
import { drawEdition } from "../../../../../shared/games/editions.ts";
import { eggDemand } from "../../../../../shared/games/farm.ts";
import { dollars } from "../../../../../shared/money.ts";
import { camelCase } from "../../../../../shared/workshop/names.ts";
import { JOBS, type Case, type CaseJob, type HomeworkJob } from "../../../commons/slots/jobs.ts";

/** `given` has each argument under its name, in order. */
const calling = (call: string, given: Record<string, number | number[]>, answer: number): Case<number> => ({
  about: Object.entries(given)
    .map(([name, value]) => `${name} = ${JSON.stringify(value).replaceAll(",", ", ")}`)
    .join(", "),
  run: { call, args: Object.values(given) },
  answer,
});

function described(returned: unknown): string {
  if (returned === undefined) return "nothing. A value that is only printed is not returned";
  if (returned === "NaN") return "NaN, which a sum gives when part of it is no number. Print each part";
  return `${JSON.stringify(returned)}${typeof returned === "string" ? ", which is text and not a number" : ""}`;
}

const judge: CaseJob<number>["judge"] = ({ returned }, answer) => {
  if (returned === answer) return { share: 1, says: `It returned ${answer}.` };
  return { share: 0, says: `It should return ${answer}, but it returned ${described(returned)}.` };
};

const BOXES: CaseJob<number> = {
  name: "boxes",
  order: 60,
  from: "grub merchant",
  request: "I've taken to selling egg boxes. People tell me their eggs, and I run out of fingers.",
  summary: "Work out how many boxes some eggs need",
  teaches: "return",
  brief: () => [
    "This time there is no town. Write the function boxes_needed(eggs, size), and the marker will call it.",
    "It is given a number of eggs, and how many fit in a box. It must return the fewest boxes that hold them all.",
    "  boxes_needed(24, 12) is 2, boxes_needed(25, 12) is 3, and boxes_needed(0, 6) is 0.",
    "return hands a value back to whoever called. print only shows it.",
    "The full boxes, 2, are 25 // 12 in Python and Math.floor(25 / 12) in JavaScript. The eggs left over, 1, are 25 % 12.",
  ],
  starter: {
    py: `def boxes_needed(eggs, size):
    boxes = 1  # Work this out from eggs and size.
    return boxes
`,
    js: `function boxesNeeded(eggs, size) {
  let boxes = 1; // Work this out from eggs and size.
  return boxes;
}
`,
  },
  max: 20,
  hidden: 20,
  tests: {
    "full boxes": "Divide the eggs by the size. When none are left over, no extra box is needed.",
    "eggs left over": "Even one egg that is left over needs a box. The answer is a whole number.",
    "one box or none": "No eggs need no box, and a few need one.",
  },
  makeCase(between, test, isHidden) {
    const size = between(4, isHidden ? 30 : 12);
    const [full, over] = [size * between(2, isHidden ? 40 : 5), between(1, size - 1)];
    const eggs = { "full boxes": full, "eggs left over": full + over }[test] ?? over * between(0, 1);
    return calling("boxes_needed", { eggs, size }, Math.ceil(eggs / size));
  },
  judge,
};

const LEASE: CaseJob<number> = {
  name: "lease",
  order: 70,
  from: "landlord",
  request: "I like to know the day on which a tenant will run out. It lets me book the van.",
  summary: "Count the nights that some money lasts",
  teaches: "while",
  brief: () => [
    "Write nights_paid(balance, rent, rise). A tenant has balance dollars, and pays rent tonight. After each night,",
    "the rent goes up by rise dollars. Return how many nights they can pay in full. They may spend their last dollar.",
    "  nights_paid(40, 10, 2) is 3: they pay 10, 12 and 14, and the $4 that is left will not cover 16.",
    "A while loop repeats its lines for as long as its test is true. Each time round is one night:",
    "pay the rent, raise it, and count the night.",
  ],
  starter: {
    py: `def nights_paid(balance, rent, rise):
    nights = 0
    # This pays for one night at most. It should go on while there is money, and raise the rent.
    if balance > rent:
        balance = balance - rent
        nights = nights + 1
    return nights
`,
    js: `function nightsPaid(balance, rent, rise) {
  let nights = 0;
  // This pays for one night at most. It should go on while there is money, and raise the rent.
  if (balance > rent) {
    balance = balance - rent;
    nights = nights + 1;
  }
  return nights;
}
`,
  },
  max: 20,
  hidden: 20,
  tests: {
    "a steady rent": "Use while, so that it goes on for as long as the balance covers the rent.",
    "a rising rent": "Inside the loop, add rise to the rent after it has been paid.",
    "the last dollar": "A balance that just equals the rent still pays for the night.",
  },
  makeCase(between, test, isHidden) {
    const [nights, rent, rise] = [
      between(3, isHidden ? 40 : 5),
      between(5, 30),
      test === "a steady rent" ? 0 : between(1, 9),
    ];
    const over = test === "the last dollar" ? 0 : between(1, rent - 1);
    const balance = nights * rent + (rise * nights * (nights - 1)) / 2 + over;
    return calling("nights_paid", { balance, rent, rise }, nights);
  },
  judge,
};

const BASKETS: CaseJob<number> = {
  name: "baskets",
  order: 75,
  from: "grub merchant",
  request: "Every customer brings a basket, and not one will share an egg. How many dozens have I got?",
  summary: "Count the full dozens in a row of baskets",
  teaches: "lists, for",
  brief: () => [
    "Write full_dozens(baskets). It is given a list, with the number of eggs in each basket. Return how many full",
    "dozens there are in all. Eggs from different baskets never make up a dozen together.",
    "  full_dozens([30, 11, 12]) is 3: the baskets give 2, 0 and 1.",
    "A list holds values in order: baskets[0] is the first, and baskets[1] the second.",
    "A for loop runs its lines once for each of them. The starter has the loop, and a total that it never adds to.",
  ],
  starter: {
    py: `def full_dozens(baskets):
    total = 0
    for eggs in baskets:
        print("This basket has", eggs)
        # Add this basket's full dozens to the total.
    return total
`,
    js: `function fullDozens(baskets) {
  let total = 0;
  for (const eggs of baskets) {
    console.log("This basket has", eggs);
    // Add this basket's full dozens to the total.
  }
  return total;
}
`,
  },
  max: 20,
  hidden: 20,
  tests: {
    "whole dozens": "Inside the loop, add to the total: total = total + something. Return it only after the loop.",
    "odd eggs": "Round each basket down to whole dozens before you add it.",
  },
  makeCase(between, test, isHidden) {
    const eggs = () => 12 * between(1, 6) + (test === "odd eggs" ? between(6, 11) : 0);
    const baskets = Array.from({ length: isHidden ? between(2, 12) : 3 }, eggs);
    return calling(
      "full_dozens",
      { baskets },
      baskets.reduce((sum, each) => sum + Math.floor(each / 12), 0),
    );
  },
  judge,
};

const FUNCTIONS = [
  ["next_day", "day"],
  ["max_grubs", "balance"],
  ["max_dozens", "eggs, day"],
  ["measure_feed", "grubs, chickens"],
  ["slaughter_chickens", "grubs, chickens"],
  ["lay_eggs", "chickens"],
  ["hatch", "eggs"],
] as const;

const CHICKENS: HomeworkJob = {
  name: "chickens",
  file: "helpers",
  order: 80,
  from: "landlord",
  request: "Seven sums keep a farm's books. I have given you figures of your own, so do not trouble to copy.",
  summary: "Write the seven sums behind a farm",
  teaches: "functions",
  assignment: "chickens",
  edition: drawEdition,
  max: 14,
  brief: (rules) => [
    "Write seven functions, one at a time. Each returns its answer, and every number that it returns is whole.",
    "These figures are yours. A classmate has others.",
    '1. next_day(day): the day after, from "Monday" to "Sunday" and round again. A list of the days will help.',
    `2. max_grubs(balance): the most grubs that balance dollars buy. One costs ${dollars(rules.grubCents)}, and the shop has ${rules.dailyGrubs}.`,
    "   Work in whole cents: multiply the balance by 100, and round it.",
    "3. max_dozens(eggs, day): the most full dozens that sell. Customers want no more than:",
    `   ${WEEKDAYS.map((day) => `${day} ${eggDemand(day, rules)}`).join(", ")}.`,
    `4. measure_feed(grubs, chickens): the grubs eaten tonight. A chicken eats ${rules.feedGrubs} or none. Feed all that you can.`,
    "5. slaughter_chickens(grubs, chickens): the chickens that get no serving.",
    `6. lay_eggs(chickens): none lay 0, and one alone lays ${rules.bestLayerEggs}. In a flock of n, number them i = 0 to n - 1.`,
    `   Chicken i lays ${rules.bestLayerEggs} * i * i / ((n - 1) * (n - 1)), rounded down. Round each, and then add them up.`,
    "   For a loop over the numbers: for i in range(n). In JavaScript: for (let i = 0; i < n; i++).",
    `7. hatch(eggs): ${rules.hatchPercent}% of the eggs, to the nearest whole one.`,
    "A function scores 0 if it crashes, 1 if any answer is wrong, and 2 if all are right.",
    "Think about the edges: nothing at all, exactly enough, and one short.",
  ],
  starter: {
    py: `# For your own figures, type: job chickens
# Replace each raise with lines that return the answer.
${FUNCTIONS.map(([name, given]) => `\n\ndef ${name}(${given}):\n    raise NotImplementedError\n`).join("")}`,
    js: `// For your own figures, type: job chickens
// Replace each throw with lines that return the answer.
${FUNCTIONS.map(([name, given]) => `\nfunction ${camelCase(name)}(${given}) {\n  throw new Error("It is not written yet.");\n}\n`).join("")}`,
  },
};

export const SUM_JOBS = JOBS.add(BOXES, LEASE, BASKETS, CHICKENS);
