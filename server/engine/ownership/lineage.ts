import type { Ownership } from "../../store/port.ts";

const MOST_KEPT = 100;

type Version = Pick<Ownership, "incarnation" | "batch">;

/**
 * The stored versions that this server's copy of a world grew from, one for each earlier owner, oldest first.
 * A store that goes back to one of them holds nothing that the copy lacks, so the copy may replace it.
 */
export class Lineage {
  #versions: Version[] = [];

  /** The copy now goes on from `version`, and not from anything that followed it. */
  goOnFrom({ incarnation, batch }: Version): void {
    const index = this.#versions.findIndex((each) => each.incarnation === incarnation);
    const before = index < 0 ? this.#versions : this.#versions.slice(0, index);
    this.#versions = incarnation === "" ? [] : [...before, { incarnation, batch }].slice(-MOST_KEPT);
  }

  includes({ incarnation, batch }: Version): boolean {
    return this.#versions.some((each) => each.incarnation === incarnation && batch <= each.batch);
  }

  /** Whether a store that shows `version` has lost something since. */
  isAheadOf(version: Version): boolean {
    const latest = this.#versions.at(-1);
    return this.includes(version) && (version.incarnation !== latest?.incarnation || version.batch < latest.batch);
  }
}
