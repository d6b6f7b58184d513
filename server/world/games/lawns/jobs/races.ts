/** Jobs that play the lawns to a win: up the ladder, and then with a fleet. */
import { mow, newLawns, upgrade } from "../../../../../shared/games/lawns.ts";
import { priceCents, TOOLS } from "../../../../../shared/games/tools.ts";
import { shortDollars } from "../../../../../shared/money.ts";
import { DEFAULT_RULES, type Rules } from "../../../../../shared/rules.ts";
import { counted } from "../../../../../shared/text.ts";
import type { CaseResult } from "../../../../../shared/workshop/cases.ts";
import { JOBS, type CaseJob } from "../../../commons/slots/jobs.ts";

const SPARE_DAYS = 6;
const FLEET_DAYS = 50;
/** In choices tried. More seldom saves a day. */
const PAR_BUDGET = 400_000;
/** For a whole game, in the sandbox's counted seconds. */
const WORK_SECONDS = 3;

/** The rules with each tool's price and pay, which `next` works out from those of the one before. */
function withTools(teethPayCents: number, next: (price: number, pay: number) => [price: number, pay: number]): Rules {
  const [scissorsCents, scissorsPayCents] = next(teethPayCents, teethPayCents);
  const [pushMowerCents, pushMowerPayCents] = next(scissorsCents, scissorsPayCents);
  const [batteryMowerCents, batteryMowerPayCents] = next(pushMowerCents, pushMowerPayCents);
  const [studentsCents, studentsPayCents] = next(batteryMowerCents, batteryMowerPayCents);
  return {
    ...DEFAULT_RULES,
    teethPayCents,
    scissorsCents,
    scissorsPayCents,
    pushMowerCents,
    pushMowerPayCents,
    batteryMowerCents,
    batteryMowerPayCents,
    studentsCents,
    studentsPayCents,
  };
}

const pricesIn = (rules: Rules) => `tools at ${TOOLS.map((tool) => shortDollars(priceCents(tool, rules))).join(", ")}`;

/** Each rung pays more and must be bought anyway, so buying it at once is best. */
function fewestDays(rules: Rules): number {
  let lawns = newLawns();
  while (!lawns.won) {
    lawns = mow(lawns, rules).state;
    const next = TOOLS[lawns.reached];
    if (next && lawns.cashCents >= priceCents(next, rules)) lawns = upgrade(lawns, rules).state;
  }
  return lawns.daysWorked;
}

function raced({ days }: CaseResult, best: number, shareFor: (days: number) => number) {
  const can = `It can be done in ${best}.`;
  if (!days.at(-1)?.games.lawns.won)
    return { share: 0, says: `It had not won after ${counted(days.length, "day")}. ${can}` };
  return {
    share: shareFor(days.length),
    says: `It won in ${counted(days.length, "day")}.${days.length > best ? ` ${can}` : ""}`,
  };
}

const LADDER: CaseJob<number> = {
  name: "lawns",
  order: 40,
  from: "tool dealer",
  request: "Teeth to a team of students, and not a day wasted. Show me a program with ambition.",
  summary: "Climb the ladder of tools in the fewest days",
  teaches: "if, and",
  brief: () => [
    "day(town) is called each morning until you win. Mow each day, and buy the next tool as soon as you can afford it.",
    "There are four, in this order: scissors, push mower, battery mower, students. You win with students and enough cash.",
    "  town.lawns.mow()                 earns a day's pay, once a day",
    "  town.lawns.upgrade()             buys the next tool. It is an error if you cannot pay, or have them all",
    "  town.lawns.cash_cents            your cash",
    '  town.lawns.tools["push mower"]   0 until you own one, and then 1',
    "  town.rules.scissors_cents, push_mower_cents, battery_mower_cents, students_cents    the prices, which vary",
    'The starter buys the scissors. "and" (in JavaScript, &&) makes its if check two things. Add an if for each other tool.',
  ],
  starter: {
    py: `def day(town):
    lawns = town.lawns
    rules = town.rules
    lawns.mow()
    if lawns.tools["scissors"] == 0 and lawns.cash_cents >= rules.scissors_cents:
        lawns.upgrade()
    # Now the push mower, the battery mower and the students.
`,
    js: `function day(town) {
  const lawns = town.lawns;
  const rules = town.rules;
  lawns.mow();
  if (lawns.tools["scissors"] === 0 && lawns.cashCents >= rules.scissorsCents) {
    lawns.upgrade();
  }
  // Now the push mower, the battery mower and the students.
}
`,
  },
  max: 10,
  hidden: 10,
  tests: {
    "odd prices": "After mowing, check each of the four tools: do you lack it, and can you pay for it?",
    "exact money": "Buy a tool on the very day that your cash equals its price. That is >=, not >.",
  },
  makeCase(between, test) {
    const off = () => (test === "exact money" ? 0 : between(1, 90));
    const tools = withTools(100 * between(1, 4), (_, pay) => [pay * between(2, 4) - off(), pay * between(3, 5)]);
    const rules: Rules = { ...tools, lawnRules: "ladder", winCents: tools.studentsPayCents * between(2, 3) };
    const answer = fewestDays(rules);
    return { about: pricesIn(rules), run: { days: answer + SPARE_DAYS, games: {}, rules: [rules] }, answer };
  },
  judge: (result, best) => raced(result, best, (days) => (days <= best ? 1 : 0.5)),
};

const FLEET: CaseJob = {
  name: "fleet",
  order: 120,
  from: "tool dealer",
  request: "Why own one mower when you could own forty? My prices change hourly, mind. Plan for that.",
  summary: "Build a fleet at prices that you have not seen",
  teaches: "search",
  brief: () => [
    "Win the lawns in the fewest days. Now you may own up to 100 of each tool, their pay adds up, and you can sell them.",
    "A kind goes on sale once you have owned the one before. You win with a team of students and rules.win_cents in cash.",
    '  lawns.mow(), lawns.buy("push mower", 2), lawns.sell("scissors", 1), lawns.tools, lawns.cash_cents, lawns.won',
    "  rules.scissors_cents and scissors_pay_cents, and so on for push_mower, battery_mower and students",
    "  rules.teeth_pay_cents is the pay with no tool, and a tool sells for rules.resale_percent of its price",
    `A case scores par's days over yours, and nothing if you have not won in ${FLEET_DAYS}. Once you have won, make no more moves.`,
    "Which tool pays for itself soonest? When should you stop buying, and sell up? No one answer suits every case.",
    "So play several plans through on plain numbers, and follow the quickest. town.memory can keep it between days.",
    `A day has time for 3 million turns of a small loop, and a whole game for ${3 * WORK_SECONDS} million.`,
  ],
  starter: {
    py: `TOOLS = ["scissors", "push mower", "battery mower", "students"]


def day(town):
    lawns = town.lawns
    rules = town.rules
    prices = [rules.scissors_cents, rules.push_mower_cents, rules.battery_mower_cents, rules.students_cents]
    lawns.mow()
    # This buys one of each, which is slow.
    for i in range(4):
        if lawns.tools[TOOLS[i]] == 0 and lawns.cash_cents >= prices[i]:
            lawns.buy(TOOLS[i], 1)
`,
    js: `const TOOLS = ["scissors", "push mower", "battery mower", "students"];

function day(town) {
  const lawns = town.lawns;
  const rules = town.rules;
  const prices = [rules.scissorsCents, rules.pushMowerCents, rules.batteryMowerCents, rules.studentsCents];
  lawns.mow();
  // This buys one of each, which is slow.
  for (let i = 0; i < 4; i++) {
    if (lawns.tools[TOOLS[i]] === 0 && lawns.cashCents >= prices[i]) {
      lawns.buy(TOOLS[i], 1);
    }
  }
}
`,
  },
  max: 100,
  stars: [0.6, 0.8, 0.9],
  hidden: 10,
  tests: {
    "a near goal":
      "Buy the other kinds only to reach the students. Each day, check whether selling up would win at once.",
    "a far goal":
      "Put your cash into the tool with the best pay for its price, until one would no longer pay for itself.",
  },
  makeCase(between, test) {
    const tools = withTools(100 * between(2, 4), (before) => {
      const price = before * between(2, 4);
      return [price, Math.round((10 * price) / between(20, 70))];
    });
    const winCents = tools.studentsCents * (test === "a near goal" ? between(3, 6) : between(12, 24));
    const rules = { ...tools, winCents, resalePercent: 10 * between(3, 8) };
    return {
      about: `${pricesIn(rules)}, and ${shortDollars(winCents)} to win`,
      run: { days: FLEET_DAYS, games: {}, rules: [rules], workSeconds: WORK_SECONDS },
      par: { game: "lawns", days: FLEET_DAYS, rules, seed: undefined, budget: PAR_BUDGET },
    };
  },
  judge(result) {
    const best = result.par?.days ?? FLEET_DAYS;
    return raced(result, best, (days) => Math.min(1, best / days));
  },
};

export const RACE_JOBS = JOBS.add(LADDER, FLEET);
