/** The library: everybody mends the same word, a letter at a time, and shares the blots. */
import { Refusal } from "../../../../../shared/refusal.ts";
import type { Turn, WorldReader } from "../../../core/module.ts";
import { nth } from "../../../core/wording.ts";
import { WORKS } from "../records.ts";
import { ENTRIES } from "./entries.ts";
import { tellOnlookers, type Pastime } from "./pastime.ts";

const MOST_BLOTS = 6;

function pageLines(reader: WorldReader): string[] {
  const { page, tried, blots } = WORKS.of(reader).dictionary;
  const [word, meaning] = nth(ENTRIES, page);
  const shown = Array.from(word, (letter) => (tried.includes(letter) ? letter.toUpperCase() : "_")).join(" ");
  const wrong = Array.from(tried).filter((letter) => !word.includes(letter));
  const misses = wrong.length > 0 ? ` Not in it: ${wrong.join(" ").toUpperCase()}.` : "";
  return [`  ${shown}  "${meaning}"`, ...(blots > 0 ? [`  Blots: ${blots} of ${MOST_BLOTS}.${misses}`] : [])];
}

/** Moves on to the next word, and returns what to say of the last. */
function turnPage(turn: Turn, isMended: boolean): string[] {
  const { page, streak: before, best } = WORKS.of(turn).dictionary;
  const word = nth(ENTRIES, page)[0].toUpperCase();
  const streak = isMended ? before + 1 : 0;
  WORKS.update(turn, { dictionary: { page: page + 1, tried: "", blots: 0, streak, best: Math.max(best, streak) } });
  const run = streak > 1 ? ` That is ${streak} in a row${streak > best ? ", a town record" : ""}.` : "";
  return [isMended ? `${word} is mended!${run} The next:` : `The page is all blot. It was ${word}. The next:`];
}

function spell(turn: Turn, words: readonly string[]): void {
  const guess = words.join("");
  if (guess === "") return turn.reply(...sight(turn));
  const { dictionary } = WORKS.of(turn);
  const [word] = nth(ENTRIES, dictionary.page);
  if (!/^[a-z]+$/.test(guess) || (guess.length > 1 && guess.length !== word.length)) {
    throw new Refusal("bad_usage", `Try one letter from A to Z, or a word of ${word.length}. Such as: spell e`);
  }
  const isLetter = guess.length === 1;
  if (isLetter && dictionary.tried.includes(guess)) {
    throw new Refusal("not_allowed", `${guess.toUpperCase()} has been tried. Choose another.`, ...pageLines(turn));
  }
  const isRight = word.includes(guess);
  const [tried, blots] = [dictionary.tried + (isLetter ? guess : ""), dictionary.blots + Number(!isRight)];
  WORKS.update(turn, { dictionary: { ...dictionary, tried, blots } });
  const isMended = guess === word || Array.from(word).every((letter) => tried.includes(letter));
  const after = [...(isMended || blots >= MOST_BLOTS ? turnPage(turn, isMended) : []), ...pageLines(turn)];
  // A wrong word is never repeated to the room, so that this is no way round a mute or `allow chat off`.
  const attempt = `${isLetter ? guess.toUpperCase() : "a whole word"}. ${isRight ? "It fits." : "Blot."}`;
  turn.reply(`You try ${attempt}`, ...after);
  tellOnlookers(turn, `${turn.name(turn.me)} tries ${attempt}`, ...after);
}

function sight(reader: WorldReader): string[] {
  const { best } = WORKS.of(reader).dictionary;
  const record = best > 1 ? `. The record is ${best} words in a row.` : "";
  return ["The dictionary lies open at:", ...pageLines(reader), `Type a letter or the word, as in: spell e${record}`];
}

export const dictionary: Pastime = {
  place: "library",
  command: {
    name: "spell",
    usage: ["spell", "spell LETTER", "spell WORD"],
    help: "At the library, help to mend a word in the dictionary",
    details: [`Everybody works on the same word. Each wrong try is a blot, and ${MOST_BLOTS} lose it.`],
    run: (turn, { words }) => spell(turn, words),
  },
  sight,
  moves: (reader) =>
    Array.from("eaoitnrslcdumpbhgfywkvxzjq")
      .filter((letter) => !WORKS.of(reader).dictionary.tried.includes(letter))
      .slice(0, 3)
      .map((letter) => ({ label: `Try ${letter.toUpperCase()}`, line: `spell ${letter}` })),
};
