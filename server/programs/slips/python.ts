/** What beginners get wrong in Python. */
import { counted } from "../../../shared/text.ts";
import { compareWith, ONE_EQUALS, SYNTAX } from "./common.ts";
import { noSuchName } from "./names.ts";
import type { Explained, Scene, Slip } from "./scene.ts";

const BUILT_INS = "print input range len int float str min max sum abs round sorted True False None".split(" ");
const FROM_JAVASCRIPT = new Map(
  Object.entries({ true: "True", false: "False", null: "None", console: "print(...)", Math: "min, max or //" }),
);
const KINDS = new Map(
  Object.entries({
    str: "text",
    int: "a number",
    float: "a number",
    bool: "True or False",
    list: "a list",
    dict: "a dictionary",
    NoneType: "None",
  }),
);

const kindOf = (type = "") => KINDS.get(type) ?? `a ${type}`;

/** A tab looks like spaces, so the line that has one is named, wherever Python noticed. */
function mixesTabs(_: string[], scene: Scene): Explained {
  const line = scene.lineWith(/^ *\t/);
  const sentence =
    "This line is indented with tabs and others with spaces. Use four spaces for each step, on every line.";
  return line && scene.lineWith(/^\t* +\S/) ? { line, sentence } : undefined;
}

const tooFar = (_: string[], scene: Scene) =>
  scene.line === scene.lineWith(/\S/)
    ? "The first line cannot be indented. Is the def that belongs above it missing?"
    : "This line is indented too far. Line it up with the one above.";

const WRITING: readonly Slip[] = [
  [
    /expected an indented block after .* on line (\d+)/,
    ([line]) => `Line ${line} ends with a colon, so it needs a line under it that is indented four spaces further.`,
  ],
  [/^(?:Indentation|Tab)Error/, mixesTabs],
  [/unexpected indent/, tooFar],
  [/^(?:Indentation|Tab)Error/, "This line's indentation matches no line above it. Line it up with its block."],
  [
    /non-printable character U\+(\w+)/,
    ([code]) => `This line holds an invisible character (U+${code}), perhaps from a paste. Type the line again.`,
  ],
  [/unterminated .*string/, "A quote opens some text here, and nothing closes it. End it with the same quote."],
  [/'(.)' was never closed/, ([open]) => `A ${open} opens here, and is never closed.`],
  [/unmatched '(.)'/, ([close]) => `This line has a ${close} too many, or lacks the bracket that opens it.`],
  [
    /closing parenthesis '(.)' does not match opening parenthesis '(.)'/,
    ([close, open]) => `A ${open} is closed by a ${close}. Brackets come in pairs: ( ), [ ] and { }`,
  ],
  [/Missing parentheses in call to 'print'/, 'print needs brackets, as in: print("hello")'],
  [SYNTAX, /^function\b/, "That is JavaScript. In Python, a function begins like this: def day(town):"],
  [SYNTAX, /^(let|const|var|int) \w/, ([word]) => `Python needs no ${word}. Write just the name, as in: seeds = 5`],
  [SYNTAX, /^\/[/*]/, "In Python, a comment starts with #"],
  [SYNTAX, /^else ?if\b/, "In Python, else if is one word: elif"],
  [SYNTAX, /^else\s+[^:\s]/, "else takes no condition. Write elif, or else: alone."],
  [SYNTAX, /&&|\|\||!(?!=)/, "Python has the words and, or and not in place of &&, || and !"],
  [SYNTAX, /[=!]==/, "Python compares with == and !=, and has no ==="],
  [SYNTAX, /([\w.]+)(\+|-)\2$/, ([name, sign]) => `Python has no ${sign}${sign}. Write: ${name} ${sign}= 1`],
  [SYNTAX, /\$\d/, "A number has no $ in a program. The farm and the lawns count in cents, so $5 is 500."],
  [SYNTAX, /^for\b(?!.*\bin\b)/, "A loop is written like this: for i in range(5):"],
  [/leading zeros/, "A whole number cannot start with 0. Write 5, and not 05"],
  [/f-string: expecting '\}'/, "A { opens inside this text, and no } closes it."],
  [/expected 'except'/, "A try needs an except under it, lined up with it, as in: except Refused:"],
  [SYNTAX, ONE_EQUALS, compareWith("==")],
  [SYNTAX, /^def (\w+)\s*:?$/, ([name]) => `A function needs brackets after its name, as in: def ${name}(town):`],
  [SYNTAX, /^(\w+\(\w*\)):$/, ([heading]) => `A function begins with def. Write: def ${heading}:`],
  [
    SYNTAX,
    /^(If|Elif|Else|For|While|Def|Return|Import)\b/,
    ([word = ""]) => `Python's own words have no capitals. Write ${word.toLowerCase()}`,
  ],
  [
    SYNTAX,
    /^(if|elif|else|for|while|def|try|except|class)\b[^:]*$/,
    ([word]) => `A line that starts with ${word} must end with a colon (:).`,
  ],
  [SYNTAX, /^(else|elif)\b/, ([word]) => `This ${word} has no if. Line it up exactly under the if that it belongs to.`],
  [/forgot a comma/, "Two things stand side by side here. Put a comma between them, or a sign such as +"],
  [
    /'(return|break|continue)' (?:outside|not properly in) (\w+)/,
    ([word, block]) => `${word} belongs in a ${block}. Indent it under one.`,
  ],
  [SYNTAX, /^(\w+) (\w+) ?=/, ([first, second]) => `A name cannot hold a space. Write ${first}_${second}`],
  [/^SyntaxError: invalid syntax$/, "Python cannot read this line. Look for a missing bracket, comma or quote."],
];

const RUNNING: readonly Slip[] = [
  [/forget to import '(\w+)'/, ([name]) => `${name} must be imported first. At the top, write: import ${name}`],
  [
    /^NameError: name '(.+?)'/,
    ([name = ""], scene) =>
      FROM_JAVASCRIPT.has(name)
        ? `Python has no ${name}. Write ${FROM_JAVASCRIPT.get(name)}`
        : noSuchName(name, scene, BUILT_INS),
  ],
  [
    /^UnboundLocalError: .*? '(.+?)'/,
    ([name]) =>
      `${name} has no value yet in this function. Give it one first, or use town.memory to keep it overnight.`,
  ],
  [
    /can only concatenate str|for \+=?: '(?:int|float)' and 'str'/,
    (_, { text }) =>
      /\b(?:print|say)\(/.test(text)
        ? "Text and a number cannot be added. To show both, put a comma between them in place of the +"
        : "Text and a number cannot be added. int(...) turns text into a number, and str(...) a number into text.",
  ],
  [
    /(?:operand type|not supported between|must be|interpreted).*'(?:method|function)'|'(?:method|function)' object/,
    "A function or a move is used here without being called. Put round brackets after its name: ( )",
  ],
  [
    /(?:operand type|not supported between).*'NoneType'|'NoneType' object/,
    "Something on this line is None, which means no value. A move gives None, and so does a function with no return.",
  ],
  [
    /(?:operand type|not supported between|multiply sequence).*'str'/,
    'Text is used as a number here. "5" is text and 5 is a number, and int(...) turns the one into the other.',
  ],
  [
    /(?:operand type|not supported between).*'list'/,
    "A whole list is used as a number here. Use one item of it, such as the one that a for loop names.",
  ],
  [
    /'(\w+)' object is not callable/,
    ([type]) => `Brackets follow ${kindOf(type)} here, as if it were a function. Take them off, or put * before them.`,
  ],
  [
    /^TypeError: day\(\) (?:takes \d+ positional arguments? but 1|missing)/,
    /^$/,
    (_, scene) => ({
      line: scene.lineWith(/^def day\b/),
      sentence: "day needs town, and only town, between its brackets. Write: def day(town):",
    }),
  ],
  [
    /^TypeError: (\w+)\(\) (?:takes .* positional|missing)/,
    /^$/,
    ([name], scene) => ({
      line: scene.lineWith(new RegExp(`^def ${name}\\b`)),
      sentence: `The town calls ${name} with other values than this line names. Between its brackets, write the names that the task or the example gives.`,
    }),
  ],
  [/^TypeError: day\(\) missing/, "The town calls day for you, each morning. Take this line out."],
  [
    /(\w+)\(\) missing \d+ required positional arguments?: (.*)/,
    ([name, wanted = ""]) => `${name} needs more between its brackets: ${wanted.replaceAll("'", "")}.`,
  ],
  [
    /(\.?)(\w+)\(\) takes (\d+) positional/,
    ([dot, name, count]) => {
      // A method's count includes `self`.
      const wanted = Number(count) - Number(dot === "." && Number(count) > 0);
      return `${name} takes ${wanted === 0 ? "nothing" : counted(wanted, "value")} between its brackets.`;
    },
  ],
  [
    /'int' object is not iterable/,
    /\bfor\b/,
    "A loop cannot go over a number. To go round 5 times, write: for i in range(5):",
  ],
  [
    /'float' object cannot be interpreted as an integer|indices must be .* not float/,
    "This needs a whole number, and / never gives one. Divide with // instead.",
  ],
  [
    /'(\w+)' (?:object is not (?:subscriptable|iterable)|has no len)|non-iterable (\w+) object/,
    ([type, unpacked]) => `This line treats ${kindOf(type ?? unpacked)} as a list. Print it, to see what it holds.`,
  ],
  [/values to unpack/, "There must be as many names on the left as there are values to give them."],
  [/(\w+)\(\) iterable argument is empty/, ([name]) => `${name} was given an empty list. Check with an if.`],
  [/indices must be .* not '?str/, "A place in a list or a text is a number, as in [0], and not text."],
  [/only concatenate list/, "Only a list can be added to a list. To add one item, use .append(...)"],
  [/'str' object does not support item/, "Text cannot be changed in place. Make a new text from its parts."],
  [
    /(\w+)\(\) got an unexpected keyword argument '(\w+)'/,
    ([name, word]) => `${name} takes nothing called ${word}. Take out ${word}= and give only the value.`,
  ],
  [/^FileNotFoundError: .*: (.+)/, ([name]) => `There is no file ${name}. A program can open only yours.`],
  [/^ZeroDivisionError/, "This divides by zero. Check with an if that what you divide by is not 0."],
  [
    /^IndexError: .*out of range/,
    /\b(\w+)\[(\w+)\]/,
    ([list, item], scene) =>
      scene.lineWith(new RegExp(`\\bfor ${item} in ${list}\\b`))
        ? `${item} is already an item of ${list}, and not its place. Write just ${item}`
        : undefined,
  ],
  [/^IndexError: .*out of range/, "There is no item at that place. The first is [0], so the last of three is [2]."],
  [
    /^KeyError: (.+)/,
    /\b((?:\w+\.)?memory)\b/,
    ([key, memory]) => `${memory} has no ${key} yet. To start from 0, read it with: ${memory}.get(${key}, 0)`,
  ],
  [/^KeyError: (.+)/, ([key]) => `The dictionary has no key ${key}. Check its spelling, or print the dictionary.`],
  [
    /'dict' object has no attribute '(\w+)'(?!. Did)/,
    ([key]) => `A dictionary takes square brackets and quotes, not a dot: ["${key}"]`,
  ],
  [
    /^AttributeError: '(\w+)' object has no attribute '(\w+)'(?:. Did you mean: '(\w+)')?/,
    ([type, name, guess]) => `This is ${kindOf(type)}, which has no ${name}.${guess ? ` Did you mean ${guess}?` : ""}`,
  ],
  [
    /(?:invalid literal for int\(\) with base 10|could not convert string to float): (.*)/,
    ([text]) => `The text ${text} cannot be made into that kind of number. Check it first, as with .isdigit()`,
  ],
  [
    /^EOFError/,
    (_, scene) =>
      scene.lineWith(/^\s*while\b/)
        ? "input() waits for a line, and no more will be typed. Does the loop end at quit, with break?"
        : undefined,
  ],
  [/^EOFError/, "input() waits for a line, and nobody is there to type one."],
];

export const PYTHON_SLIPS = [...WRITING, ...RUNNING];
