/** Tells whose a submission is, from its name as a course system downloads it. */
import type { Student } from "../class-list.ts";

/** Numbers that are nobody's ID: Blackboard's time of the attempt, and the mark of a second copy. */
const STAMPS = /\d{4}-\d\d-\d\d([-_ T.:]\d\d){0,3}|[A-Z][a-z]{2} \d+, \d{4} \d+ [AP]M|(?<=helpers)-\d+| \(\d+\)/g;
/** Moodle follows the name with a number of its own. */
const MOODLE_TAIL = /_\d+_assignsubmission.*/;
/** Canvas follows the name with its ID for the student, then one for the file, and the file's own name. */
const CANVAS_TAIL = /(?<=^[^_]+_(?:late_)?\d+)_\d+_.*/i;

/** Downloads drop accents, apostrophes and capitals. */
function wordsIn(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll(/[\u0300-\u036F'’]/g, "")
    .replaceAll("ı", "i");
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

export class Owners {
  /** IDs keep the gaps between their words, so that `1_7` is not `17`. Names do not, so that `AdaByron` is found. */
  readonly #byId = new Map<string, Student[]>();
  readonly #byName = new Map<string, Student[]>();
  readonly #exactly = new Map<string, Student>();

  constructor(students: readonly Student[]) {
    const add = (index: Map<string, Student[]>, key: string, student: Student) =>
      index.set(key, [...(index.get(key) ?? []), student]);
    for (const student of students) {
      this.#exactly.set(student.id, student).set(student.folder, student);
      for (const id of student.ids) add(this.#byId, wordsIn(id).join(" "), student);
      // The last name may come first, and may be several words.
      const name = wordsIn(student.fullName);
      for (const start of name.keys())
        add(this.#byName, [...name.slice(start), ...name.slice(0, start)].join(""), student);
    }
  }

  /** Everybody that the name fits. */
  of(name: string): Student[] {
    const stem = name.normalize().replace(/\.[a-z]{1,4}$/i, "");
    const exact = this.#exactly.get(name.normalize()) ?? this.#exactly.get(stem);
    if (exact) return [exact];
    const whole = name.replaceAll(STAMPS, " ");
    const front = this.#fitting(whole.replace(MOODLE_TAIL, "").replace(CANVAS_TAIL, ""));
    return front.length === 1 ? front : this.#fitting(whole);
  }

  /** `Sam Patel` fits Sam too, but a student who accounts for those words and more leaves him out. */
  #fitting(name: string): Student[] {
    const words = wordsIn(name);
    const covered = new Map<Student, Set<number>>();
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
