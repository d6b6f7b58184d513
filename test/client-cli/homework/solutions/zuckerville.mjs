// It asks for one line at a time, echoes it, ends lines as Windows does, and counts down to the harvest.
import { createInterface } from "node:readline/promises";

const terminal = createInterface({ input: process.stdin, output: process.stdout });
const say = (line, count = 1) => process.stdout.write(`${line} \r\n`.repeat(count));
let [money, seeds, crop] = [5, 0, undefined];

const commands = {
  buy(count) {
    if (count > money) return say("Sorry, you don’t have enough zuckerdollars.");
    [money, seeds] = [money - count, seeds + count];
    say(`You bought ${count} seed${count === 1 ? "" : "s"}.`);
  },
  deposit: (amount) => say(`You now have $${(money += amount)}`),
  plant() {
    if (crop) return say("Sorry, there are already seeds planted there. You must wait till after harvest.");
    say("Planted a seed.", seeds);
    [crop, seeds] = [seeds > 0 && { seeds, stepsLeft: 10 }, 0];
  },
  fertilize() {
    if (!crop) return say("Plant something first.");
    if (money < 4) return say("Sorry, it costs $4 to buy fertilizer.");
    money -= 4;
    crop.stepsLeft = Math.floor(crop.stepsLeft / 2) + 1;
    say("You fertilized your plot!");
  },
};

say("Welcome to Zuckerville, where the only way to win is not to play!");
say("We gave you $5 zuckerdollars to get you started! Now go plant!");
for (let time = 0; ; time++) {
  const line = await terminal.question(`[${time} $${money}] Command: `);
  say(line);
  if (line === "quit") break;
  const [verb, amount = ""] = line.split(" ");
  (commands[verb] ?? (() => say("What did you say?")))(Number(amount.replace("$", "")));
  if (crop && --crop.stepsLeft === 0) {
    say("You harvested a beautiful flower.", crop.seeds);
    crop = undefined;
  }
}
say("Goodbye!");
terminal.close();
