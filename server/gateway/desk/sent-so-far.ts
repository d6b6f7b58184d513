import type { Desk, DeskStudent } from "../../../shared/desk.ts";

/** What one desk has been sent, so that a class of 2,000 is not sent again every second. */
export class SentSoFar {
  readonly #texts = new Map<string | number, string>();

  changes(desk: Desk, students: readonly DeskStudent[]) {
    const ids = new Set(students.map(({ id }) => id));
    const gone = [...this.#texts.keys()].filter((key) => typeof key === "number").filter((id) => !ids.has(id));
    for (const id of gone) this.#texts.delete(id);
    const parts: Partial<Desk> = Object.fromEntries(Object.entries(desk).filter((part) => this.#isNew(...part)));
    return { desk: parts, students: students.filter((student) => this.#isNew(student.id, student)), gone };
  }

  #isNew(key: string | number, value: unknown): boolean {
    const text = JSON.stringify(value);
    if (this.#texts.get(key) === text) return false;
    this.#texts.set(key, text);
    return true;
  }
}
