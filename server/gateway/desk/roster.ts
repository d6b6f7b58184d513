/** A class list in, and slips out. */
import type { IncomingMessage, ServerResponse } from "node:http";
import type { RosterPreview, Slip } from "../../../shared/desk.ts";
import { Refusal } from "../../../shared/refusal.ts";
import type { Roster } from "../../../shared/roster/index.ts";
import { counted } from "../../../shared/text.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Turn } from "../../world/core/module.ts";
import { logDeed } from "../../world/commons/log/log.ts";
import { enrol, findEnrolled, replaceSlip, requireRoomFor, slipOf } from "../../world/classroom/roster/enrol.ts";
import { PlayerNames } from "../../world/classroom/roster/player-names.ts";
import { ENROLLED } from "../../world/classroom/roster/records.ts";
import { dialectOf, sendCsv } from "../http/csv.ts";
import { HttpRefusal, queryOf, readBody } from "../http/requests.ts";
import { requireTeacherKey } from "../http/teacher-key.ts";
import type { RunningWorld } from "../running-world.ts";
import { slipPassword } from "../sign-in/secrets.ts";
import { actAsDesk } from "./act.ts";
import { readRosterOffThread } from "./read-off-thread.ts";

/** Few enough that a tick, or somebody's line, waits only milliseconds for its turn. */
const STUDENTS_A_TURN = 50;

const latestWork = new WeakMap<Engine, Promise<unknown>>();

/** Of two copies of one list that come at once, the first gets every password and the second none. */
function afterEarlierWork<T>({ engine }: RunningWorld, work: () => Promise<T>): Promise<T> {
  const result = Promise.resolve(latestWork.get(engine)).then(work);
  latestWork.set(
    engine,
    result.then(
      () => undefined,
      () => undefined,
    ),
  );
  return result;
}

/** `deed` is for the log, and is given the number of passwords that were made. */
async function makeSlips<T>(
  running: RunningWorld,
  students: readonly T[],
  make: (turn: Turn, some: readonly T[]) => Slip[],
  deed: (count: number) => string,
): Promise<Slip[]> {
  const slips: Slip[] = [];
  for (let from = 0; from < students.length; from += STUDENTS_A_TURN) {
    const to = from + STUDENTS_A_TURN;
    await actAsDesk(running, (turn) => {
      slips.push(...make(turn, students.slice(from, to)));
      const count = to < students.length ? 0 : slips.filter(({ password }) => password !== "").length;
      if (count > 0) logDeed(turn, "teachers", deed(count));
    });
  }
  return slips;
}

function previewOf({ engine }: RunningWorld, { columns, students }: Roster): Promise<RosterPreview> {
  return engine.read((world) => {
    const rows = students.map((each) => ({
      studentId: each.id,
      fullName: each.fullName,
      isNew: findEnrolled(world, each) === undefined,
    }));
    requireRoomFor(world, rows.filter(({ isNew }) => isNew).length);
    return { columns, students: rows };
  });
}

async function enrolAll(running: RunningWorld, roster: Roster): Promise<Slip[]> {
  const preview = await previewOf(running, roster);
  // Two namesakes on one list are two students, whatever other ID they share.
  const newcomers = new Set(roster.students.filter((_, i) => preview.students[i]?.isNew));
  const names = new PlayerNames();
  const make = (turn: Turn, some: Roster["students"]) => {
    requireRoomFor(turn, some.filter((each) => newcomers.has(each)).length);
    return some.map((student) => {
      const id = newcomers.has(student) ? undefined : findEnrolled(turn, student);
      return id === undefined ? enrol(turn, student, roster.columns, names, slipPassword()) : slipOf(turn, id);
    });
  };
  return makeSlips(running, roster.students, make, (count) => `enrolled ${counted(count, "student")}`);
}

async function replaceUnusedSlips(running: RunningWorld): Promise<Slip[]> {
  const ids = await running.engine.read((world) =>
    [...world.all(ENROLLED)].flatMap(([id, { unused }]) => (unused ? [id] : [])),
  );
  const make = (turn: Turn, some: readonly number[]) =>
    some.flatMap((id) => replaceSlip(turn, id, slipPassword()) ?? []);
  return makeSlips(running, ids, make, (count) => `made ${counted(count, "new slip")}`);
}

function sendJson(response: ServerResponse, value: unknown): void {
  response.writeHead(200, { "content-type": "application/json", "cache-control": "no-store" });
  response.end(JSON.stringify(value));
}

/** The desk asks for JSON, since a CSV has to put a mark before a name such as =1+1. */
async function answerWithSlips(
  running: RunningWorld,
  request: IncomingMessage,
  response: ServerResponse,
  work: () => Promise<Slip[]>,
): Promise<void> {
  const dialect = dialectOf(request);
  const slips = await afterEarlierWork(running, work);
  if (request.headers.accept === "application/json") return sendJson(response, slips);
  const rows = slips.map(({ studentId, fullName, name, password }) => [studentId, fullName, name, password]);
  const headings = ["student_id", "full_name", "name", "password"];
  return sendCsv(response, `${running.name}-slips.csv`, [headings, ...rows], dialect);
}

export async function postRoster(running: RunningWorld, request: IncomingMessage, response: ServerResponse) {
  await requireTeacherKey(running, request);
  try {
    const roster = await readRosterOffThread(await readBody(request, response));
    if (queryOf(request).has("preview")) sendJson(response, await previewOf(running, roster));
    else await answerWithSlips(running, request, response, () => enrolAll(running, roster));
  } catch (error) {
    const isTheFiles = error instanceof Refusal && (error.code === "malformed" || error.code === "over_limit");
    throw isTheFiles ? new HttpRefusal(400, error.message) : error;
  }
}

/** Passwords are kept only as hashes, so a lost slip cannot be printed again. It is replaced. */
export async function postSlips(running: RunningWorld, request: IncomingMessage, response: ServerResponse) {
  await requireTeacherKey(running, request);
  await readBody(request, response);
  await answerWithSlips(running, request, response, () => replaceUnusedSlips(running));
}
