/** Putting a class list's students on the books. The gateway makes the passwords, since the world has no secrets. */
import type { Slip } from "../../../../shared/desk.ts";
import { LIMITS } from "../../../../shared/limits.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import type { RosterStudent } from "../../../../shared/roster/index.ts";
import { merged, type Person } from "../../../../shared/roster/match.ts";
import { counted } from "../../../../shared/text.ts";
import type { Actions } from "../../core/inputs/actions.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { ACCOUNTS } from "../../core/records/core-records.ts";
import { createAccount, setPassword } from "../../commons/accounts/accounts.ts";
import { logDeed } from "../../commons/log/log.ts";
import { ENROLLED, slipStamp } from "../../commons/accounts/enrolled.ts";
import { PlayerNames } from "./player-names.ts";

function personOf(reader: WorldReader, account: number): Person {
  const { studentId, fullName, ids } = ENROLLED.of(reader, account);
  return { id: studentId, fullName, ids };
}

export function enrolled(reader: WorldReader) {
  return [...reader.all(ENROLLED)].map(([account, { unused }]) => ({
    ...personOf(reader, account),
    key: `${account}`,
    account,
    name: reader.name(account),
    unused,
  }));
}

export function requireRoomFor(reader: WorldReader, newcomers: number): void {
  if (reader.all(ACCOUNTS).size + newcomers <= LIMITS.accounts) return;
  throw new Refusal("over_limit", `This town holds ${LIMITS.accounts} accounts at most, and that list would pass it.`);
}

function slipOf(reader: WorldReader, id: number): Slip {
  const { studentId, fullName } = ENROLLED.of(reader, id);
  return { studentId, fullName, name: reader.name(id), password: "", stamp: slipStamp(reader, id) };
}

function add(turn: Turn, student: RosterStudent, columns: readonly string[], names: PlayerNames, hash: string): Slip {
  const id = createAccount(turn, names.next(turn, student), hash, true);
  ENROLLED.update(turn, id, {
    order: id,
    studentId: student.id,
    fullName: student.fullName,
    ids: student.ids,
    cells: columns.map((heading, i) => [heading, student.cells[i] ?? ""] as const),
    unused: true,
  });
  return slipOf(turn, id);
}

/** Keeps the IDs and columns that this list adds, so that grades can go back to the system that it came from. */
function update(
  turn: Turn,
  account: number,
  student: RosterStudent,
  columns: readonly string[],
  wasAsked: boolean,
): Slip {
  const before = ENROLLED.of(turn, account);
  const { id, fullName, ids } = merged(personOf(turn, account), student, wasAsked);
  const isCorrected = id !== before.studentId || fullName !== before.fullName;
  const cells = new Map(before.cells);
  for (const [i, heading] of columns.entries()) {
    if (!cells.get(heading) || (isCorrected && student.cells[i])) cells.set(heading, student.cells[i] ?? "");
  }
  ENROLLED.update(turn, account, { studentId: id, fullName, ids, cells: [...cells] });
  return slipOf(turn, account);
}

function logSlips(turn: Turn, madeEarlier: number | undefined, made: number, deed: (count: number) => string): void {
  if (madeEarlier !== undefined && madeEarlier + made > 0) logDeed(turn, "teachers", deed(madeEarlier + made));
}

export function enrol(turn: Turn, { rows, columns, madeEarlier }: Actions["enrol"]): (Slip | null)[] {
  const newcomers = rows.filter((row) => "passwordHash" in row).length;
  requireRoomFor(turn, newcomers);
  const names = new PlayerNames();
  const slips = rows.map((row) => {
    if ("passwordHash" in row) return add(turn, row.student, columns, names, row.passwordHash);
    return turn.find(ENROLLED, row.account) ? update(turn, row.account, row.student, columns, row.wasAsked) : null;
  });
  logSlips(turn, madeEarlier, newcomers, (count) => `enrolled ${counted(count, "student")}`);
  return slips;
}

export function replaceSlips(turn: Turn, { rows, madeEarlier }: Actions["replaceSlips"]): (Slip | null)[] {
  const slips = rows.map(({ account, passwordHash }) => {
    if (!ENROLLED.of(turn, account).unused) return null;
    setPassword(turn, account, passwordHash, true);
    return slipOf(turn, account);
  });
  logSlips(turn, madeEarlier, slips.filter(Boolean).length, (count) => `made ${counted(count, "new slip")}`);
  return slips;
}
