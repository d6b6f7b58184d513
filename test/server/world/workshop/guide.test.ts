import { expect, test } from "vitest";
import { TestTown } from "../../../support/town.ts";

const town = new TestTown();
const [ada, bot] = [town.join("Ada"), town.join("Bot")];

/** Lines that a newcomer might type, under part of the answer that each should get. */
const POINTERS = {
  "That looks like code": `for i in range(5): mow | print("hi") | while True: mow | if eggs > 12: sell eggs | def day(town):
    function day(town) { | console.log("hi"); | for (let i = 0; i < 5; i++) mow(); | x = 5 | let x = 5; | import random
    town.farm.buy(8) | mow() | print hello world | 2 + 2`,
  "a program can do that for you each day": `automate | every day mow | automate my farm | auto mow | mow every day
    buy grubs every morning | feed my chickens every day | sell eggs daily | repeat mow 5 times | keep mowing forever
    autoplay | make it run by itself | schedule mow | can the game play itself | sell eggs whenever i have a dozen | make the chickens feed themselves`,
  "you write Python or JavaScript": `help bots | python | javascript | code | program | write a program | how do i code
    how do I write a program | I want to code | can I use python | help python | help programming | help code | workshop
    help script | help errors | go to the workshop | open editor | editor | new file | create a script | make a bot
    script | run my program | run code | test my code | loop | vim | hire a farmhand | hire farmhand | my code doesn't work
    ide | docs | documentation | cheat sheet | comments | start my farmhand | make a program | show me an example | build a robot | java`,
  "type: job flowers": "help workshop",
  "one like script.py": "edit script",
  "try farmhand.py": "farmhand.py | python3 farmhand.py",
  "edit bot.js": "nano bot.js | node bot.js",
  "show farmhand.py": "cat farmhand.py",
  "farmhand off": "what is a farmhand | stop my bot",
  "submit JOB": "hand in my work | resubmit | check my answer",
  "no files yet": "open my file | cd .. | ls -la | git status",
  "no packages": "pip install numpy",
  "try FILE": "see my output",
  "show FILE": "rename farmhand.py bot.py",
  "Jobs for programs":
    "homework | what are my assignments | exercises | next challenge | what's due | how do i get stars",
  "None is locked":
    "next job | start job | what job should i do first | my stars | how many stars do i have | grades | marks",
  "Grow five flowers": "do flowers job | start flowers",
  "try flowers": "run flowers | test flowers",
  "saved last, type: try": "run it | test",
  "starter back": "reset flowers.py | start over on this job",
  "try JOB": "show solution | why did it fail | what did i get | traceback | SyntaxError | did i pass",
  "job lease": "help while | what is a while loop",
  "job bouquet": "how do i print something",
  "Which program?": "try again | try it | try my code",
  "job haggle": "how do i use if",
  "job baskets": "what is a list",
  "job boxes": "help def",
  "start it with spaces": "what does indentation mean",
  "runs Python and JavaScript": "can i use c++",
  "town.start_farm()": "help town",
  "town.farm.max_grubs": "help town.farm | help farm.buy",
  "town.garden.plant()": "help town.garden",
  feed_grubs: "help town.rules",
  'town.memory["days"]': "help memory",
};

test.each(
  Object.entries(POINTERS).flatMap(([answer, lines]) => lines.split(/ \| |\n +/).map((line) => [line, answer])),
)("%s is pointed to the workshop", (line, answer) => {
  const before = ada.state;
  const { text } = ada.type(line);
  expect(text).toContain(answer);
  expect(text).not.toContain("What did you say");
  expect(ada.state).toEqual(before);
  expect(bot.heard()).not.toContain(line);
});

test.each([
  ["say x = 5; print(x)", "x = 5; print(x)"],
  ["tell Bobb my code is broken", "Nobody here is called"],
  ["give Bot 1 seed", "seed"],
  ["look at Bot", "Bot"],
  ["how much do chickens eat every day", "The chicken farm"],
  ["what is the join code", "no answer"],
  ["start chickens", "farm"],
  ["job python", "no job called"],
])("%s keeps its own answer", (line, answer) => {
  const { text } = ada.type(line);
  expect(text).toContain(answer);
  expect(text).not.toMatch(/workshop|help programs|looks like code/);
});
