/** What beginners get wrong in JavaScript. Its own messages say little, so most of these go by the line. */
import { nearest } from "../../../shared/suggest.ts";
import { SYNTAX } from "./common.ts";
import { NAMES_IN, noSuchName } from "./names.ts";
import { indentOf, type Explained, type Scene, type Slip } from "./scene.ts";

const BUILT_INS = "console Math Number String JSON parseInt prompt require true false null undefined".split(" ");
const FROM_PYTHON = new Map(
  Object.entries({
    print: "console.log(...)",
    input: "prompt(...)",
    True: "true",
    False: "false",
    None: "null",
    len: ".length after the list",
    range: "for (let i = 0; i < 5; i++)",
    int: "Math.floor(...) or Number(...)",
    str: "String(...)",
    ...Object.fromEntries(["min", "max", "abs", "round", "floor"].map((name) => [name, `Math.${name}(...)`])),
  }),
);
const METHODS = [console, Math, Array.prototype, String.prototype].flatMap((each) => Object.getOwnPropertyNames(each));
const CLOSERS = new Map(Object.entries({ "(": ")", "[": "]", "{": "}" }));

/** JavaScript notices an open bracket only further down. */
function unpaired(_: string[], { lines }: Scene): Explained {
  const open: { bracket: string; line: number }[] = [];
  const neverClosed = ({ bracket, line }: (typeof open)[number]) => ({
    line,
    sentence: `A ${bracket} opens here, and no ${CLOSERS.get(bracket)} closes it.`,
  });
  let suspect: (typeof open)[number] | undefined;
  for (const [at, text] of lines.entries()) {
    for (const [bracket] of text.matchAll(/[()[\]{}]/g)) {
      if (CLOSERS.has(bracket)) {
        open.push({ bracket, line: at + 1 });
        continue;
      }
      const last = open.pop();
      if (last && CLOSERS.get(last.bracket) === bracket) {
        // An inner block that lacks its } takes the one that was meant for the block round it.
        if (indentOf(text) < indentOf(lines[last.line - 1] ?? "")) suspect ??= last;
      } else if (last && (last.bracket !== "{" || open.some((each) => CLOSERS.get(each.bracket) === bracket))) {
        return neverClosed(last);
      } else {
        return { line: at + 1, sentence: `This line has a ${bracket} too many, or lacks the bracket that opens it.` };
      }
    }
  }
  const last = open.at(-1);
  return last && neverClosed(suspect ?? last);
}

/** It is noticed on the line below. */
function noBrace(_: string[], { lines, line = 0, text }: Scene): Explained {
  if (text.startsWith("{") || !/^\s*function\b.*\)$/.test(lines[line - 2] ?? "")) return undefined;
  return { line: line - 1, sentence: "Put a { after the function's round brackets, and a } after its last line." };
}

function notAFunction(_: string[], { text }: Scene): string {
  const called = [...text.matchAll(/\.(\w+)\s*\(/g)].map(([, name = ""]) => name);
  const inTown = [...NAMES_IN.values()].flat();
  const figure = called.find((name) => name === "length" || inTown.includes(name));
  if (figure) return `${figure} is a value and not a function. Take off the brackets after it.`;
  const name = called.find((each) => !METHODS.includes(each) && !inTown.some((move) => move.startsWith(`${each}(`)));
  if (!name) return "Brackets follow something here that is not a function. Check its name, or put * before them.";
  const guess = name === "append" ? "push" : nearest(name, METHODS);
  return `There is no function called ${name} there.${guess ? ` Did you mean ${guess}?` : ""}`;
}

const WRITING: readonly Slip[] = [
  [/unexpected end of string/, "A quote opens some text here, and nothing closes it. End it with the same quote."],
  [SYNTAX, /^def\b/, "That is Python. In JavaScript, a function begins like this: function day(town) {"],
  [SYNTAX, /(?:^|\s)#/, "In JavaScript, a comment starts with //"],
  [SYNTAX, /\belif\b/, "JavaScript has no elif. Write: else if"],
  [SYNTAX, /\b(?:and|or|not)\b/, "JavaScript has &&, || and ! in place of the words and, or and not."],
  [
    SYNTAX,
    /^for\b(?!.*(?:;.*;|\((?:const|let|var) .*\b(?:of|in)\b))/,
    "A loop is written like this: for (let i = 0; i < 5; i++) {",
  ],
  [
    SYNTAX,
    /\b(if|while) +[^(\s]/,
    ([word]) => `The condition of ${word} goes in round brackets, as in: ${word} (town.day > 1) {`,
  ],
  [SYNTAX, /^(?:if|else|while|function)\b.*:$/, "A block goes between { and }, and has no colon."],
  [SYNTAX, /\belse ?\(/, "else takes no condition. Write else if (...), or else alone."],
  [
    SYNTAX,
    /^function (\w+)\s*\{/,
    ([name]) => `A function needs brackets after its name, as in: function ${name}(town) {`,
  ],
  [SYNTAX, /""\w+""/, `A quote inside this text ends it early. Put the other kind round it, as in: "it's"`],
  [SYNTAX, unpaired],
  [/missing initializer/, "A const needs its value at once. To give it one later, make it with let."],
  [/(break|continue) must be inside/, ([word]) => `${word} belongs between the { and } of a loop.`],
  [
    SYNTAX,
    /^(?:\} ?)?(If|Else|For|While|Function|Return|Let|Const|Var)\b/,
    ([word = ""]) => `JavaScript's own words have no capitals. Write ${word.toLowerCase()}`,
  ],
  [
    SYNTAX,
    /^(\w+\(\w*\))\s*\{/,
    ([heading]) => `A function begins with the word function. Write: function ${heading} {`,
  ],
  [/^SyntaxError: .*'else'/, "This else has no if. Look for a ; straight after the if's condition, or a missing { }"],
  [/invalid redefinition/, "This name has been made already. To change its value, leave out let or const."],
  [SYNTAX, /^(int|float|double|String|boolean) \w/, ([type]) => `A variable is made with let, and not with ${type}.`],
  [
    SYNTAX,
    /^(?:let|const|var) (\w+) (\w+)/,
    ([first, second]) => `A name cannot hold a space. Write ${first}_${second}`,
  ],
  [SYNTAX, /""\s*[\w"]|\w\s+""/, "Two things stand side by side here. Put a comma between them, or a sign such as +"],
  [SYNTAX, noBrace],
  [
    /^SyntaxError: (?:expecting|unexpected (?!.* in JSON))/i,
    /^(?!.*JSON)/,
    "JavaScript cannot read this line. Look for a missing bracket, comma or quote.",
  ],
];

const RUNNING: readonly Slip[] = [
  [
    /^ReferenceError: '?([^'\s]+)'? is not defined/,
    ([name = ""], scene) =>
      FROM_PYTHON.has(name)
        ? `JavaScript has no ${name}. Write ${FROM_PYTHON.get(name)}`
        : noSuchName(name, scene, BUILT_INS),
  ],
  [
    /^ReferenceError: (\S+) is not initialized/,
    ([name]) => `${name} is used before the line that makes it. Move that line up.`,
  ],
  [/'(.+)' is read-only/, ([name]) => `${name} was made with const, so it cannot change. Make it with let.`],
  [/^TypeError: .*not a function/, notAFunction],
  [
    /property '.+' of undefined/,
    /\b((?:\w+\.)?memory)\.(\w+)/,
    ([memory, key]) => `${memory} has no ${key} yet. Give it a first value, as in: ${memory}.${key} ??= [];`,
  ],
  [
    /property '.+' of null/,
    /\bprompt\(/,
    "prompt() gave null, since no more lines will be typed. Does the loop end at quit, with break?",
  ],
  [
    /property '(.+)' of (undefined|null)/,
    ([name, value]) =>
      `What stands before ${name} is ${value}, which means no value. Print it, and see where it comes from.`,
  ],
  [
    /value is not iterable/,
    (_, scene) => ({
      line: scene.lineWith(/\bfor\b.* of \d/) || (scene.line ?? 0),
      sentence: "Only a list can be gone through with of. To go round 5 times, write: for (let i = 0; i < 5; i++) {",
    }),
  ],
];

export const JAVASCRIPT_SLIPS = [...WRITING, ...RUNNING];
