/** A class list in, and slips out. */
import type { IncomingMessage, ServerResponse } from "node:http";
import pLimit, { type LimitFunction } from "p-limit";
import type { RosterPreview, Slip } from "../../../shared/desk.ts";
import type { Pointing, Roster } from "../../../shared/roster/index.ts";
import { answersFrom, describe, requireAnswered, type Answers } from "../../../shared/roster/match.ts";
import type { Engine } from "../../engine/engine.ts";
import { dialectOf, sendCsv } from "../http/csv.ts";
import { HttpRefusal, queryOf, readBody } from "../http/requests.ts";
import { sendJson } from "../http/responses.ts";
import { requireTeacherKey } from "../http/teacher-key.ts";
import { queryWorld, type RunningWorld } from "../running-world.ts";
import { slipPassword } from "../sign-in/secrets.ts";
import { blameFile, offThread } from "./sheets.ts";

/** Few enough that a tick, or somebody's line, waits only milliseconds for its turn. */
const STUDENTS_A_TURN = 50;

const queues = new WeakMap<Engine, LimitFunction>();

/** Of two copies of one list that come at once, the first gets every password and the second none. */
function afterEarlierWork<T>({ engine }: RunningWorld, work: () => Promise<T>): Promise<T> {
  const inTurn = queues.get(engine) ?? pLimit(1);
  queues.set(engine, inTurn);
  return inTurn(work);
}

/** The world is given only hashes, so each password joins its slip here. `rowOf` asks for one by calling `hash`. */
async function makeSlips<Student, Row>(
  students: readonly Student[],
  rowOf: (student: Student, hash: () => string) => Row,
  make: (batch: { rows: Row[]; madeEarlier: number | undefined }) => Promise<{ result: (Slip | null)[] }>,
): Promise<Slip[]> {
  const slips: Slip[] = [];
  for (let from = 0; from < students.length; from += STUDENTS_A_TURN) {
    const to = from + STUDENTS_A_TURN;
    const secrets: ReturnType<typeof slipPassword>[] = [];
    const rows = students.slice(from, to).map((each, i) => rowOf(each, () => (secrets[i] = slipPassword()).hash));
    const madeEarlier = to < students.length ? undefined : slips.filter(({ password }) => password).length;
    const { result: made } = await make({ rows, madeEarlier });
    slips.push(...made.flatMap((slip, i) => (slip ? { ...slip, password: secrets[i]?.password ?? "" } : [])));
  }
  return slips;
}

async function matchesOf(running: RunningWorld, { students }: Roster, answers: Answers) {
  const enrolled = await queryWorld(running, "enrolled");
  const matches = await offThread(running, "matchStudents", students, enrolled, answers);
  const newcomers = matches.filter(({ same, question }) => !same && !question?.isOpen).length;
  await queryWorld(running, "requireRoomFor", newcomers);
  return matches;
}

async function previewOf(running: RunningWorld, roster: Roster, answers: Answers): Promise<RosterPreview> {
  const matches = await matchesOf(running, roster, answers);
  const students = matches.map(({ student, same, question }) => ({
    row: student.row,
    studentId: student.id,
    fullName: student.fullName,
    isNew: !same && !question?.isOpen,
    ...(question && {
      question: question.text,
      choices: question.candidates.map((each) => ({ answer: each.key, student: describe(each) })),
    }),
  }));
  return { columns: roster.columns, students, omissions: roster.omissions };
}

async function enrolAll(running: RunningWorld, roster: Roster, answers: Answers): Promise<Slip[]> {
  const matches = await matchesOf(running, roster, answers);
  requireAnswered(matches, "match=");
  return makeSlips(
    matches,
    ({ student, same, question }, hash) =>
      same ? { student, account: same.account, wasAsked: question !== undefined } : { student, passwordHash: hash() },
    (batch) => running.engine.actAsDesk({ kind: "enrol", columns: roster.columns, ...batch }),
  );
}

function pointingIn(asked: URLSearchParams): Pointing | undefined {
  if (!["name", "id", "headings"].some((key) => asked.has(key))) return undefined;
  const [name, id, headings] = [asked.get("name") ?? "", asked.get("id"), asked.get("headings") ?? "1"];
  if (!/^[1-9]\d*(,[1-9]\d*)?$/.test(name) || !/^([1-9]\d*)?$/.test(id ?? "") || !/^\d+$/.test(headings)) {
    throw new HttpRefusal(400, "Columns and rows are numbers from 1, as in: ?name=2,1&id=3&headings=1");
  }
  return { name: name.split(",").map(Number), id: id ? Number(id) : undefined, headings: Number(headings) };
}

async function replaceUnusedSlips(running: RunningWorld): Promise<Slip[]> {
  return makeSlips(
    (await queryWorld(running, "enrolled")).filter(({ unused }) => unused),
    ({ account }, hash) => ({ account, passwordHash: hash() }),
    (batch) => running.engine.actAsDesk({ kind: "replaceSlips", ...batch }),
  );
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
    const [asked, bytes] = [queryOf(request), await readBody(request, response)];
    if (asked.get("preview") === "cells") return sendJson(response, await offThread(running, "readCorner", bytes));
    const answers = answersFrom(asked.getAll("match"));
    const roster = await offThread(running, "readRoster", bytes, pointingIn(asked));
    if (asked.has("preview")) return sendJson(response, await previewOf(running, roster, answers));
    if (roster.leftOut.length > 0) response.setHeader("rows-left-out", roster.leftOut.slice(0, 100).join(","));
    await answerWithSlips(running, request, response, () => enrolAll(running, roster, answers));
  } catch (error) {
    blameFile(error);
  }
}

/** Passwords are kept only as hashes, so a lost slip cannot be printed again. It is replaced. */
export async function postSlips(running: RunningWorld, request: IncomingMessage, response: ServerResponse) {
  await requireTeacherKey(running, request);
  await readBody(request, response);
  await answerWithSlips(running, request, response, () => replaceUnusedSlips(running));
}
