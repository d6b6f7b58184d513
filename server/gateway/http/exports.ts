/** The spreadsheets that a teacher downloads. */
import type { IncomingMessage, ServerResponse } from "node:http";
import { Refusal } from "../../../shared/refusal.ts";
import { counted } from "../../../shared/text.ts";
import { queryWorld, type RunningWorld } from "../running-world.ts";
import { dialectOf, sendCsv } from "./csv.ts";
import { HttpRefusal, queryOf } from "./requests.ts";
import { requireTeacherKey } from "./teacher-key.ts";

export async function roundOf({ engine }: RunningWorld, request: IncomingMessage): Promise<number | undefined> {
  const typed = queryOf(request).get("round")?.trim();
  if (!typed) return undefined;
  if (!/^0*[1-9]\d{0,8}$/.test(typed)) throw new HttpRefusal(400, "round is a round's number, as in: ?round=1");
  const started = await engine.read((world) => world.meta.roundsStarted);
  if (Number(typed) <= started) return Number(typed);
  throw new HttpRefusal(404, `There is no round ${Number(typed)}. This town has had ${counted(started, "round")}.`);
}

type SheetName = "scores" | "days" | "grades";

export function sheetOf(running: RunningWorld, name: SheetName, round: number | undefined) {
  return queryWorld(running, name, round).catch((error: unknown) => {
    throw error instanceof Refusal && error.code === "not_found" ? new HttpRefusal(410, error.message) : error;
  });
}

/** Makes the route of one sheet. */
export function exported(name: SheetName) {
  return async (running: RunningWorld, request: IncomingMessage, response: ServerResponse): Promise<void> => {
    await requireTeacherKey(running, request);
    const [dialect, round] = [dialectOf(request), await roundOf(running, request)];
    const rows = await sheetOf(running, name, round);
    await sendCsv(response, `${running.name}-${name}${round ? `-round-${round}` : ""}.csv`, rows, dialect);
  };
}
