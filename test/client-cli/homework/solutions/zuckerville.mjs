// It asks for one line at a time, echoes it, ends lines as Windows does, and counts down to the harvest.
import { createInterface } from "node:readline/promises";

const terminal = createInterface({ input: process.stdin, output: process.stdout });
const say = (line, count = 1) => process.stdout.write(`${line} \r\n`.repeat(count));
let [money, seeds, crop] = [5, 0, undefined];

const commands = {
  buy(count) {
    // rule: buy
    if (count > money) return say("Sorry, you don’t have enough zuckerdollars.");
    money -= count;
    say(`You bought ${count} seed${count === 1 ? "" : "s"}.`);
    // rule: buy plant
    seeds += count;
  },
  deposit(amount) {
    // rule: deposit
    money += amount;
    say(`You now have $${money}`);
  },
  plant() {
    // rule: plant
    if (crop) return say("Sorry, there are already seeds planted there. You must wait till after harvest.");
    say("Planted a seed.", seeds);
    // rule: plant harvest
    if (seeds > 0) crop = { seeds, left: 10, speed: 1 };
    // rule: plant
    seeds = 0;
  },
  fertilize() {
    // rule: fertilize
    if (!crop) return say("Plant something first.");
    if (crop.speed === 2) return say("Once is enough.");
    if (money < 4) return say("Sorry, it costs $4 to buy fertilizer.");
    money -= 4;
    crop.speed = 2;
    say("You fertilized your plot!");
  },
};

// rule: welcome
say("Welcome to Zuckerville, where the only way to win is not to play!");
say("We gave you $5 zuckerdollars to get you started! Now go plant!");
// rule: time
for (let time = 0; ; time += 1) {
  // rule: none
  const line = await terminal.question(`[${time} $${money}] Command: `);
  const [verb, amount = ""] = line.split(" ");
  say(line);
  // rule: quit
  if (line === "quit") break;
  // rule: none
  if (Object.hasOwn(commands, verb)) commands[verb](Number(amount.replace("$", "")));
  // rule: unknown
  else say("What did you say?");
  // rule: harvest fertilize
  if (crop && (crop.left -= crop.speed) <= 0) {
    say("You harvested a beautiful flower.", crop.seeds);
    crop = undefined;
  }
}
// rule: quit
say("Goodbye!");
terminal.close();
