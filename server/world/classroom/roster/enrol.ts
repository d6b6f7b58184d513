/** Putting a class list's students on the books. The gateway makes the passwords, since the world has no secrets. */
import type { Slip } from "../../../../shared/desk.ts";
import { LIMITS } from "../../../../shared/limits.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import type { RosterStudent } from "../../../../shared/roster/index.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { ACCOUNTS } from "../../core/records/core-records.ts";
import { createAccount, setPassword, type OneTimePassword } from "../../commons/accounts/accounts.ts";
import { ENROLLED, BY_ANY_ID } from "./records.ts";
import type { PlayerNames } from "./player-names.ts";

/** A later list may prefer another of a student's IDs. Two columns can hold one number, so the name must then agree. */
export function findEnrolled(reader: WorldReader, student: RosterStudent): number | undefined {
  const sharing = [student.id, ...student.ids].flatMap((each) => [...reader.indexed(BY_ANY_ID, each)]);
  return (
    sharing.find((id) => ENROLLED.of(reader, id).studentId === student.id) ??
    sharing.find((id) => ENROLLED.of(reader, id).fullName === student.fullName)
  );
}

export function requireRoomFor(reader: WorldReader, newcomers: number): void {
  if (reader.all(ACCOUNTS).size + newcomers <= LIMITS.accounts) return;
  throw new Refusal("over_limit", `This town holds ${LIMITS.accounts} accounts at most, and that list would pass it.`);
}

export function slipOf(reader: WorldReader, id: number, password = ""): Slip {
  const { studentId, fullName } = ENROLLED.of(reader, id);
  return { studentId, fullName, name: reader.name(id), password };
}

export function enrol(
  turn: Turn,
  student: RosterStudent,
  columns: readonly string[],
  names: PlayerNames,
  { password, hash }: OneTimePassword,
): Slip {
  const id = createAccount(turn, names.next(turn, student), hash, true);
  ENROLLED.update(turn, id, {
    order: id,
    studentId: student.id,
    fullName: student.fullName,
    ids: student.ids,
    cells: columns.map((heading, i) => [heading, student.cells[i] ?? ""] as const),
    unused: true,
  });
  return slipOf(turn, id, password);
}

/** Undefined if the student has signed in, or gone, since they were counted. */
export function replaceSlip(turn: Turn, id: number, { password, hash }: OneTimePassword): Slip | undefined {
  if (!ENROLLED.of(turn, id).unused) return undefined;
  setPassword(turn, id, hash, true);
  return slipOf(turn, id, password);
}
