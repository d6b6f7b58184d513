/** Jobs that read commands: a till, and then the whole of Landscaper. */
import { payCents, priceCents, TOOLS } from "../../../../../shared/games/tools.ts";
import { shortDollars } from "../../../../../shared/money.ts";
import { JOBS, type CaseJob, type HomeworkJob } from "../../../commons/slots/jobs.ts";

const TALLY: CaseJob<number[]> = {
  name: "tally",
  order: 90,
  from: "tool dealer",
  request: "My till has gone through the wood chipper. I need one that listens when I shout numbers at it.",
  summary: "Write a till that obeys commands",
  teaches: "input",
  brief: () => [
    "This is a whole program, which runs from its first line. It starts with no cash, and reads a command a line:",
    "  earn 20   adds 20 to the cash",
    "  spend 5   takes 5 away, but only if there is that much. Otherwise nothing changes",
    "  quit      ends the program",
    "After each earn or spend, print the cash like this: Cash: 15",
    'What is typed is text. The starter splits it into words, and int("20") makes a number. In JavaScript, Number("20").',
    "To type at yours by hand: run tally.py",
  ],
  starter: {
    py: `cash = 0

while True:
    words = input("Command: ").split()
    if words[0] == "quit":
        break
    # words[0] is "earn" or "spend", and words[1] is the amount, as text.
    print("Cash:", cash)
`,
    js: `let cash = 0;

while (true) {
  const words = prompt("Command: ").split(" ");
  if (words[0] === "quit") break;
  // words[0] is "earn" or "spend", and words[1] is the amount, as text.
  console.log("Cash:", cash);
}
`,
  },
  max: 20,
  hidden: 20,
  tests: {
    earning: "Turn words[1] into a number before you add it, and print the cash once after each command.",
    spending: "Take the amount away. Spending all that there is, to the dollar, is allowed.",
    "spending too much": "Check the cash before you spend. If it is too little, leave it alone, and still print it.",
  },
  makeCase(between, test) {
    const [input, answer] = [[] as string[], [] as number[]];
    const steps = between(4, 7);
    for (let [step, cash] = [0, 0]; step < steps; step++) {
      const isEarning = test === "earning" || step % 2 === 0;
      const spent = test === "spending" ? (step === 3 ? cash : between(1, cash)) : cash + between(1, 20);
      const amount = isEarning ? between(5, 99) : spent;
      cash += isEarning ? amount : amount <= cash ? -amount : 0;
      input.push(`${isEarning ? "earn" : "spend"} ${amount}`);
      answer.push(cash);
    }
    return { about: input.join(", "), run: { input: [...input, "quit"] }, answer };
  },
  judge({ printed }, answer) {
    const totals = Array.from(printed.matchAll(/cash: *\$?(-?[\d.]+)/gi), ([, total]) => Number(total));
    if (totals.join() === answer.join()) return { share: 1, says: "Each total was right." };
    const did = totals.length > 0 ? totals.join(", ") : 'no line like "Cash: 15"';
    return { share: 0, says: `The totals should be ${answer.join(", ")}, but it printed ${did}.` };
  },
};

const LANDSCAPER: HomeworkJob = {
  name: "landscaper",
  order: 100,
  from: "tool dealer",
  request: "I want a game for the shop window. Somebody starts with their teeth, and buys everything I sell.",
  summary: "Write the whole lawn game",
  teaches: "loops, input",
  assignment: "landscaper",
  max: 6,
  brief: (rules) => [
    "Write a game that reads a command a line. Before each, print a prompt such as [7 $10] Command: with the days worked",
    `and the cash. The player starts with no cash, and their teeth earn ${shortDollars(rules.teethPayCents)} a day. Each tool is bought once, in order:`,
    ...TOOLS.map(
      (tool) =>
        `  ${tool}: costs ${shortDollars(priceCents(tool, rules))}, and earns ${shortDollars(payCents(tool, rules))} a day`,
    ),
    "The commands:",
    "  mow       works for one day, and earns what the newest tool pays",
    "  upgrade   buys the next tool, if there is one and the cash is enough. It takes no day",
    "  quit      ends the program",
    `As soon as the player has the students and ${shortDollars(rules.winCents)}, whether by mowing or by upgrading, print a line with the word won.`,
    "Keep that word out of your other replies. All other wording is yours.",
    "To play yours by hand, type: run landscaper.py",
  ],
  starter: {
    py: `days = 0
cash = 0
pay = 1

while True:
    command = input(f"[{days} \${cash}] Command: ")
    if command == "quit":
        break
    # Add mow, then upgrade, and then the win. Lists suit the tools' prices and pay.
`,
    js: `let days = 0;
let cash = 0;
let pay = 1;

while (true) {
  const command = prompt("[" + days + " $" + cash + "] Command: ");
  if (command === "quit") break;
  // Add mow, then upgrade, and then the win. Arrays suit the tools' prices and pay.
}
`,
  },
};

export const COUNTER_JOBS = JOBS.add(TALLY, LANDSCAPER);
