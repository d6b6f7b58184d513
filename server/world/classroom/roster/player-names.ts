/** Makes a player's name from a student's first name. The whole class sees it, so it holds no part of a surname. */
import { nameKey, parseName } from "../../../../shared/names.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import type { RosterStudent } from "../../../../shared/roster/index.ts";
import type { WorldReader } from "../../core/module.ts";
import { BY_FORMER_NAME, BY_LOOK, looksOf } from "../../core/records/core-records.ts";
import { requireFreeName } from "../../commons/accounts/accounts.ts";

/** Of a name's 20 characters, this leaves five for a number. */
const FIRST_WORD = /\p{L}[\p{L}\p{M}\p{Join_Control}'-]{0,14}/u;
/** A whole name in these scripts has no space in it, and ends with the given name. */
const SURNAME_FIRST = /^[\p{sc=Han}\p{sc=Hangul}]/u;
const NAMELESS = "Student";
/** One of the `NAME_CHECKS` may refuse a name whatever number follows it. */
const MOST_REFUSALS = 20;

function passes(check: () => unknown): boolean {
  try {
    check();
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

function stemOf({ firstName, fullName }: RosterStudent): string {
  const letters = Array.from(firstName);
  const isWholeName = firstName === fullName && letters.length > 1 && SURNAME_FIRST.test(firstName);
  const given = isWholeName ? letters.slice(letters.length > 2 ? -2 : -1).join("") : firstName;
  const stem = FIRST_WORD.exec(given)?.[0] ?? "";
  return passes(() => parseName(`${stem}2`)) ? stem : NAMELESS;
}

/** Gives out Sam, Sam2, Sam3. One serves a whole turn, as a turn's indexes lack the names that it has made. */
export class PlayerNames {
  readonly #lastNumbers = new Map<string, number>();
  readonly #givenLooks = new Set<string>();

  next(reader: WorldReader, student: RosterStudent): string {
    const name = this.#numbered(reader, stemOf(student)) ?? this.#numbered(reader, NAMELESS);
    if (name === undefined) throw new Refusal("over_limit", "This town allows no name such as Sam2 or Student2.");
    return name;
  }

  #numbered(reader: WorldReader, stem: string): string | undefined {
    let refusals = 0;
    for (let number = (this.#lastNumbers.get(stem) ?? 0) + 1; refusals < MOST_REFUSALS; number++) {
      const name = number === 1 && Array.from(stem).length > 1 ? stem : `${stem}${number}`;
      const looks = looksOf(name);
      if (looks.some((look) => this.#givenLooks.has(look) || reader.indexed(BY_LOOK, look).size > 0)) continue;
      if (reader.indexed(BY_FORMER_NAME, nameKey(name)).size > 0) continue;
      if (!passes(() => requireFreeName(reader, name))) {
        refusals++;
        continue;
      }
      this.#lastNumbers.set(stem, number);
      for (const look of looks) this.#givenLooks.add(look);
      return parseName(name);
    }
    return undefined;
  }
}
