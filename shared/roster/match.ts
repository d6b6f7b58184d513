/** Tells which rows of a class list are students who are known already, however the two lists spell them. */
import { Refusal } from "../refusal.ts";
import { counted, listed, quoted } from "../text.ts";
import { areAlike, idKey, idKind, wordsIn } from "./spelling.ts";

export interface Person {
  /** The full name, for somebody who has no ID. */
  readonly id: string;
  readonly fullName: string;
  readonly ids: readonly string[];
}

export interface Row extends Person {
  readonly row: number;
}

export interface Known extends Person {
  /** What an answer calls them. */
  readonly key: string;
}

export interface Match<R, K> {
  readonly student: R;
  /** Undefined for a newcomer, and while the question is open. */
  readonly same: K | undefined;
  /** Set where only the teacher can tell. The row is one of `candidates`, or a newcomer. */
  readonly question?: { readonly text: string; readonly candidates: readonly K[]; readonly isOpen: boolean };
}

/** By row: a known student's key, or `NEWCOMER`. */
export type Answers = ReadonlyMap<number, string>;
const NEWCOMER = "new";

/** These bound the work for a list in which hundreds share a name. */
const MOST_COMPARED = 50;
const MOST_CANDIDATES = 8;

function spelled<P extends Person>(person: P) {
  const words = wordsIn(person.fullName);
  const name = words.join("") || person.fullName;
  return { person, words, name, keys: person.ids.map(idKey), kinds: hasId(person) ? person.ids.map(idKind) : [] };
}

type Spelled = ReturnType<typeof spelled<Person>>;

function indexed<S>(people: Iterable<S>, keysOf: (each: S) => readonly string[]): Map<string, S[]> {
  const index = new Map<string, S[]>();
  for (const each of people) {
    for (const key of new Set(keysOf(each))) {
      if (!index.has(key)) index.set(key, []);
      index.get(key)?.push(each);
    }
  }
  return index;
}

function sharingAny<S>(index: ReadonlyMap<string, S[]>, keys: readonly string[]): S[] {
  return [...new Set(keys.flatMap((key) => index.get(key)?.slice(0, MOST_COMPARED) ?? []))];
}

const hasId = ({ id, fullName }: Person) => id !== fullName;
/** Whether each has an ID of the kind that is the main one of either. Called only where those IDs differ. */
const haveRivalIds = (a: Spelled, b: Spelled) =>
  a.kinds.some((kind) => b.kinds.includes(kind) && [a, b].some(({ person }) => idKind(person.id) === kind));
const mainKey = ({ person }: Spelled) => (hasId(person) ? [idKey(person.id)] : []);

/** From the surest sign that two are one student to the least sure. They must share a key, and `agree`. */
const SIGNS: { keys: (each: Spelled) => string[]; agree?: (a: Spelled, b: Spelled) => boolean }[] = [
  { keys: ({ person }) => [`${person.id}\n${person.fullName}`] },
  { keys: (each) => mainKey(each).map((key) => `${key}\n${each.name}`) },
  { keys: ({ keys, name }) => keys.map((key) => `${key}\n${name}`) },
  { keys: ({ keys }) => keys, agree: (a, b) => !a.name || areAlike(a.words, b.words) },
  { keys: ({ name }) => [name], agree: (a, b) => !haveRivalIds(a, b) },
];

/** A sign counts only where it points at one row and one known student, so that namesakes are never guessed at. */
function pairUp<R extends Spelled, K extends Spelled>(rows: readonly R[], known: readonly K[]): Map<R, K> {
  const pairs = new Map<R, K>();
  const free = new Set(known);
  for (const { keys, agree = () => true } of SIGNS) {
    const index = indexed(free, keys);
    const fits = new Map<R, K[]>();
    const suitors = new Map<K, number>();
    for (const row of rows.filter((each) => !pairs.has(each))) {
      const fitting = sharingAny(index, keys(row)).filter((each) => agree(row, each));
      fits.set(row, fitting);
      for (const each of fitting) suitors.set(each, (suitors.get(each) ?? 0) + 1);
    }
    for (const [row, [only, ...others]] of fits) {
      if (!only || others.length > 0 || suitors.get(only) !== 1) continue;
      pairs.set(row, only);
      free.delete(only);
    }
  }
  return pairs;
}

export function describe(person: Person): string {
  return hasId(person) ? `${person.fullName} (${person.id})` : person.fullName;
}

function badAnswer(row: number, cause: string): Refusal {
  return new Refusal("malformed", `The answer for row ${row} ${cause}`);
}

/** A pure function: the same lists and answers give the same matches, in the order of `students`. */
export function matchStudents<R extends Row, K extends Known>(
  students: readonly R[],
  everybody: readonly K[],
  answers: Answers = new Map(),
): Match<R, K>[] {
  const [rows, known] = [students.map(spelled), everybody.map(spelled)];
  const pairs = pairUp(rows, known);
  const paired = new Set(pairs.values());
  const free = known.filter((each) => !paired.has(each));
  const byId = indexed(free, ({ keys }) => keys);
  const byWord = indexed(free, ({ name, words }) => [name, ...words]);
  const holders = indexed(known, ({ person }) => (hasId(person) ? [person.id] : []));
  const chosen = new Map<K, number>();

  return rows.map((row) => {
    const student = row.person;
    const same = pairs.get(row)?.person;
    if (same) return { student, same };
    // Two columns may well hold the same number, so an ID counts only if it is the main one of either student.
    const withId = sharingAny(byId, row.keys).filter(
      (each) => each.keys.includes(idKey(student.id)) || row.keys.includes(idKey(each.person.id)),
    );
    const withName = sharingAny(byWord, [row.name, ...row.words]).filter(
      (each) => each.name === row.name || (!haveRivalIds(row, each) && areAlike(row.words, each.words)),
    );
    const candidates = [...new Set([...withName, ...withId])].slice(0, MOST_CANDIDATES).map(({ person }) => person);
    const holder = withId[0] ?? holders.get(student.id)?.[0];
    if (!holder && candidates.length === 0) return { student, same };

    const doubt = holder
      ? `has an ID that was given to ${holder.person.fullName}`
      : `may be ${listed(candidates.map(describe), "or")}`;
    const answer = answers.get(student.row);
    const question = { text: `Row ${student.row}, ${describe(student)}, ${doubt}.`, candidates, isOpen: !answer };
    if (!answer || answer === NEWCOMER) return { student, same, question };
    const meant = candidates.find(({ key }) => key === answer);
    if (!meant) throw badAnswer(student.row, `names ${quoted(answer)}, who is not among those that it may be.`);
    if (chosen.has(meant)) throw badAnswer(student.row, `names the same student as row ${chosen.get(meant)}.`);
    chosen.set(meant, student.row);
    return { student, same: meant, question };
  });
}

/** Reads answers such as `5=17` and `6=new,7=new`. */
export function answersFrom(written: readonly string[]): Answers {
  return new Map(
    written
      .flatMap((some) => some.split(","))
      .map((each) => {
        const [, row, key] = /^(\d+)[=:](.+)$/.exec(each) ?? [];
        if (!key) throw new Refusal("malformed", `${quoted(each)} is not a row and an answer, such as 5=new.`);
        return [Number(row), key];
      }),
  );
}

/** Refuses while any question is open. `flag` is how an answer is given, up to its row. */
export function requireAnswered(matches: readonly Match<Row, Known>[], flag: string): void {
  const open = matches.flatMap(({ student, question }) => (question?.isOpen ? [{ ...question, student }] : []));
  if (open.length === 0) return;
  const lines = open.map(({ text, student, candidates }) => {
    const choices = candidates.map(({ key, fullName }) => `${flag}${student.row}=${key} if it is ${fullName}`);
    return `${text} Add ${listed([...choices, `${flag}${student.row}=${NEWCOMER} for a newcomer`], "or")}.`;
  });
  throw new Refusal("malformed", ...lines, `Nothing was changed, as ${counted(open.length, "row")} could be either.`);
}

/** What is known of a student once a later list has named them too. */
export function merged(known: Person, row: Person, wasAsked: boolean): Person {
  const isListed = row.ids.some((id) => idKey(id) === idKey(known.id));
  // Only a change of ID, or zeros that a spreadsheet had dropped, outdates the ID that they came with.
  const isOutdated = isListed
    ? idKey(row.id) === idKey(known.id) && row.id.startsWith("0") && row.id.length > known.id.length
    : idKind(row.id) === idKind(known.id) && (wasAsked || known.ids.every((id) => idKey(id) !== idKey(row.id)));
  const fullName = wasAsked && !isPartOf(row.fullName, known.fullName) ? row.fullName : known.fullName;
  const id = hasId(row) && (!hasId(known) || isOutdated) ? row.id : hasId(known) ? known.id : fullName;
  const kept = known.ids.filter((each) => each !== known.id || id === known.id);
  return { id, fullName, ids: [...new Set([...kept, ...row.ids])] };
}

function isPartOf(part: string, whole: string): boolean {
  return wordsIn(part).every((word) => wordsIn(whole).includes(word));
}
