/** The slips that read alike in both languages. */
import { slipFor } from "../../../shared/suggest.ts";
import { noSuchPart, noSuchTool, noSuchVisitPart } from "./names.ts";
import type { Scene, Slip } from "./scene.ts";

export const SYNTAX = /^SyntaxError/;
export const ONE_EQUALS = /^(?:\} ?)?(?:if|elif|else if|while)\b[^:{]*?[^=!<>+*/%-]=(?![=>])/;

export const compareWith = (sign: string) => `One = gives a name a value. To compare two things, write ${sign}`;

function noModule([path = ""]: string[], { code, isPython }: Scene): string {
  const name = path.replace(/^\.\/|\.js$/g, "");
  const ending = isPython ? ".py" : ".js";
  const own = Object.keys(code.files).flatMap((file) => (file.endsWith(ending) ? file.slice(0, -ending.length) : []));
  const guess = slipFor(name.replace(/\.py$/, ""), own);
  if (guess) return `There is no ${path} to import. Did you mean ${isPython ? guess : `./${guess}.js`}?`;
  const usual = isPython ? "Python's own modules, such as math" : "Node's own modules, such as util";
  return `There is no ${path} to import. The town has only your files and ${usual}.`;
}

function adviceOn(why: string, scene: Scene): string {
  if (/mowed today/.test(why)) return " The town calls day again tomorrow, so mowing needs no loop.";
  if (/enough zuckerdollars/.test(why)) return " Print your money and what you ask for, to compare them.";
  const limit = /\bgrubs?\b/.test(why) ? "maxGrubs" : /\bdozens?\b/.test(why) ? "maxDozens" : undefined;
  return limit && !/whole/.test(why) ? ` The most that it allows is town.farm.${scene.spelled(limit)}` : "";
}

/** What a player should type is no help to a program. */
const refused = ([why = ""]: string[], scene: Scene) =>
  `The game refused this move. ${why.replace(/(?<=\.) [^.]*\btype\b.*/i, "")}${adviceOn(why, scene)}`;

export const COMMON_SLIPS: readonly Slip[] = [
  [SYNTAX, /[‘’“”„]/, `These quotes are curly, as a tablet or a word processor makes them. Type straight ones: " or '`],
  [SYNTAX, /[–—−]/, "This dash is a long one, as a tablet or a word processor makes it. Type a plain minus: -"],
  [SYNTAX, /[×÷]/, "To multiply, write *, and to divide, write /"],
  [
    SYNTAX,
    /^(buy|sell) (\d+)( seeds?)?(?: \w+)?$/,
    ([move, count, seeds]) =>
      `That is how a player types it. A program writes: town.${seeds ? "garden" : "farm"}.${move}(${count})`,
  ],
  [SYNTAX, /^(?:\} ?)?(?:if|elif|else if|while)\b.*=([<>])/, ([sign]) => `The = comes second. Write ${sign}=`],
  [SYNTAX, /^([\w.]+\.(?:buy|sell)) (\w+);?$/, ([move, what]) => `A move needs brackets. Write: ${move}(${what})`],
  [SYNTAX, /^(?:\} ?)?(?:if|elif|else if)\b.* then\b/, "An if has no then. Take that word out."],
  [SYNTAX, /<>/, "For is not equal to, write !="],
  [
    SYNTAX,
    /(?:\b(?:and|or)|&&|\|\|) *[<>=!]=? *\d/,
    "Each comparison needs both of its sides, so say the name again before the second.",
  ],
  [SYNTAX, /^\d+ ?=(?!=)/, "The name goes on the left of =, and its value on the right, as in: seeds = 5"],
  [
    /invalid (?:decimal|number) literal/,
    "A letter comes straight after a number. A name cannot start with a digit, and to multiply, write *",
  ],
  [
    SYNTAX,
    /^(?:(?:let|const|var) )?(class|for|if|in|new|from|return|while|try) ?=/,
    ([word]) => `${word} is one of the language's own words, so it cannot be a name. Choose another.`,
  ],
  [/^Refused: (.*)/, refused],
  [/cannot be set/, ONE_EQUALS, compareWith("===")],
  [
    /^\w+: (buy|sell|mow|upgrade|plant|fertilize) cannot be set/,
    ([move]) =>
      `${move} is a move, so call it with brackets and no =, as in: ${move}(${/buy|sell/.test(move ?? "") ? 5 : ""})`,
  ],
  [
    /town\.memory cannot keep NaN/,
    (_, scene) => ({
      line: scene.lineWith(/\bmemory\b.*[-+*/]/),
      sentence: "A sum in town.memory came to NaN, which is no number. Give it a first value: town.memory.days ??= 0;",
    }),
  ],
  [/^\w+: (\w+ cannot be set.*|(?:The keys in )?town\.memory .*)/, ([sentence]) => sentence],
  [/^\w+: '?(town|farm|lawns|garden|rules)'? (?:object )?has no (?:attribute )?'?([^'\s]+)/i, noSuchPart],
  [/^TypeError: tools has no (.+)/, noSuchTool],
  [/^KeyError: '(.+)'/, /\.tools\[/, noSuchTool],
  [/^\w+: '?visit'? (?:object )?has no (?:attribute )?'?([^'\s]+)/i, noSuchVisitPart],
  [
    /'NoneType' object has no attribute '(?:buy|sell|chickens|eggs|grubs|day|\w+_(?:cents|grubs|dozens))'|property '(?:buy|sell|chickens|eggs|grubs|day|\w+(?:Cents|Grubs|Dozens))' of null/,
    (_, { isPython }) =>
      isPython
        ? "You have no farm yet, so town.farm is None. At the top of day, write: if town.farm is None: town.start_farm()"
        : "You have no farm yet, so town.farm is null. At the top of day, write: if (town.farm === null) town.startFarm();",
  ],
  [/(?:No module named|Cannot find (?:module|package)) '([^']+)'/, noModule],
  [
    /^RecursionError|Maximum call stack size/,
    "A function calls itself without end. Give it a case in which it returns without calling itself.",
  ],
  [
    /wasi does not support processes|can't start new thread|sandbox has no event loop/,
    "A program in town cannot use processes, threads or asyncio. Do one thing after another.",
  ],
  [/no network in the sandbox/, "A program in town cannot use the network."],
];
