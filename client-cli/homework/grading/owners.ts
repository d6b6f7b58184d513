/** Tells whose a submission is, from its name as a course system downloads it. */
import { folded, idKey, wordsIn } from "../../../shared/roster/spelling.ts";
import type { Student } from "../class-list.ts";
import type { Label } from "./layouts.ts";

/** Numbers that are nobody's ID: a date, and the mark of a second copy. */
const STAMPS = /\d{4}-\d\d-\d\d([-_ T.:]\d\d){0,3}|(?<=helpers)-\d+| \(\d+\)/g;

export interface Owner extends Student {
  /** From Moodle's grading worksheet. */
  readonly participant?: string | undefined;
  readonly isLate?: boolean;
}

export class Owners {
  /** IDs keep the gaps between their words, so that `1_7` is not `17`. Names do not, so that `AdaByron` is found. */
  readonly #byId = new Map<string, Owner[]>();
  readonly #byName = new Map<string, Owner[]>();
  readonly #byParticipant = new Map<string | undefined, Owner>();
  readonly #exactly = new Map<string, Owner[]>();
  readonly #byKey = new Map<string, Owner[]>();

  constructor(students: readonly Owner[]) {
    const add = (index: Map<string, Owner[]>, key: string, student: Owner) =>
      index.set(key, [...new Set([...(index.get(key) ?? []), student])]);
    for (const student of students) {
      for (const name of [student.id, student.folder]) add(this.#exactly, name, student);
      if (student.participant) this.#byParticipant.set(student.participant, student);
      for (const id of student.ids) {
        add(this.#byId, wordsIn(id).join(" "), student);
        // The part of an address before the @ is usually the username.
        add(this.#byKey, idKey(id.replace(/@.*/, "")), student);
        add(this.#byKey, idKey(id), student);
      }
      // The last name may come first, and may be several words.
      const name = wordsIn(student.fullName);
      for (const start of name.keys())
        add(this.#byName, [...name.slice(start), ...name.slice(0, start)].join(""), student);
    }
  }

  /** Everybody that the label fits. */
  of({ system, who, number = "", ownName }: Label): Owner[] {
    switch (system) {
      case "moodle": {
        const participant = this.#byParticipant.get(number);
        return participant ? [participant] : this.#named(who, ownName);
      }
      case "blackboard":
        return this.#ending(who, "_", /./) ?? [];
      case "brightspace":
        return this.#named(who, ownName);
      case "canvas": {
        const [named, numbered] = [this.#fitting(who), this.#byId.get(number) ?? []];
        const both = named.filter((each) => numbered.includes(each));
        // Canvas's number may be another student's ID on a list from elsewhere, so part of the name must fit too.
        const partly = numbered.filter(({ fullName }) => wordsIn(fullName).some((word) => folded(who).includes(word)));
        return [both, named].find((some) => some.length > 0) ?? partly;
      }
      case "none": {
        const stem = who.normalize().replace(/\.[a-z]{1,4}$/i, "");
        // The whole name comes first, since `sam.lee` is not a file of Sam's.
        const exact = [who.normalize(), stem]
          .map((each) => this.#exactly.get(each) ?? this.#byKey.get(idKey(each)))
          .find(Boolean);
        // GitHub Classroom names a folder ASSIGNMENT-USERNAME.
        return exact ?? this.#ending(who, "-", /\p{L}/u) ?? this.#fitting(who.replaceAll(STAMPS, " "));
      }
    }
  }

  /** Of namesakes, one may have put their ID in the file's name. */
  #named(who: string, ownName: string): Owner[] {
    const named = this.#fitting(who);
    const narrowed = this.#fitting(`${who} ${ownName.replaceAll(STAMPS, " ")}`).filter((each) => named.includes(each));
    return narrowed.length === 1 ? narrowed : named;
  }

  /** Those whose ID is the longest ending of `text` that follows a `joiner`, since an ID may hold one too. */
  #ending(text: string, joiner: string, shape: RegExp): Owner[] | undefined {
    const parts = text.split(joiner);
    const endings = parts.map((_, i) => parts.slice(i + 1).join(joiner)).filter((ending) => shape.test(ending));
    return endings.map((ending) => this.#exactly.get(ending) ?? this.#byKey.get(idKey(ending))).find(Boolean);
  }

  /** `Sam Patel` fits Sam too, but a student who accounts for those words and more leaves him out. */
  #fitting(name: string): Owner[] {
    const words = wordsIn(name);
    const covered = new Map<Owner, Set<number>>();
    for (const start of words.keys()) {
      for (let end = start + 1; end <= words.length; end++) {
        const run = words.slice(start, end);
        for (const student of [...(this.#byId.get(run.join(" ")) ?? []), ...(this.#byName.get(run.join("")) ?? [])]) {
          covered.set(student, new Set([...(covered.get(student) ?? []), ...run.map((_, i) => start + i)]));
        }
      }
    }
    const isWithin = (own: Set<number>, other: Set<number>) =>
      own.size < other.size && [...own].every((i) => other.has(i));
    return [...covered]
      .filter(([, own]) => ![...covered.values()].some((other) => isWithin(own, other)))
      .map(([student]) => student);
  }
}
