/** A teacher's town.yaml, which adds to the town itself. */
import type { ProgramFault, SavedFile } from "../../../../shared/protocol.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { ADDED_TOWN } from "../../core/records/core-records.ts";
import { spotInWords } from "../../core/town.ts";
import { logDeedOnce } from "../../commons/log/log.ts";
import { faultIn, missingScripts } from "./put-up.ts";
import { HOME_FILE, TOWN_FILE } from "./records.ts";
import { dropNews, reportNewRoom } from "./talk.ts";

export const addedBy = (reader: WorldReader, id: number) =>
  ADDED_TOWN.of(reader).files.find(({ author }) => author === id);

const othersFiles = (reader: WorldReader, id: number) =>
  ADDED_TOWN.of(reader).files.filter(({ author }) => author !== id);

export function putUpTown(turn: Turn, id: number, { text }: SavedFile): ProgramFault[] {
  if (!turn.isTeacher(id)) {
    const sentence = `Only a teacher's ${TOWN_FILE} changes the town. To build, type: edit ${HOME_FILE}`;
    return [{ file: TOWN_FILE, sentence }];
  }
  const name = `${turn.name(id)}'s ${TOWN_FILE}`;
  const wasLeftOut = (file: string) => turn.blueprint.faults.some(({ spot }) => spot.file === file);
  if (text !== addedBy(turn, id)?.text || wasLeftOut(addedBy(turn, id)?.name ?? name)) {
    // It goes last, so that a name that is taken is its fault and not another's.
    const files = [...othersFiles(turn, id), { author: id, name, text }];
    const fault = turn.settings.blueprint
      .adding(files)
      .faults.find(({ spot }) => spot.file === name || !wasLeftOut(spot.file));
    if (fault?.spot.file === name) return [faultIn(TOWN_FILE, fault)];
    if (fault) return [{ file: TOWN_FILE, sentence: `This would break ${spotInWords(fault.spot)}: ${fault.reason}` }];
    const before = turn.blueprint.town;
    ADDED_TOWN.update(turn, { files });
    reportNewRoom(turn, id, before, turn.blueprint.town, "in town");
    logDeedOnce(turn, "teachers", `changed their ${TOWN_FILE}`);
    turn.deed({ name: "rebuild", player: id });
  }
  return missingScripts(turn, id, TOWN_FILE, turn.blueprint.town);
}

export function takeDownTown(turn: Turn, id: number): void {
  if (!addedBy(turn, id)) return;
  ADDED_TOWN.update(turn, { files: othersFiles(turn, id) });
  dropNews(turn, id);
  turn.deed({ name: "rebuild", player: id });
}

/** For a teacher whose file stopped fitting when the server's own files, or another teacher's, changed. */
export function leftOutLines(reader: WorldReader, id: number): string[] {
  const fault = reader.blueprint.faults.find(({ spot }) => spot.file === addedBy(reader, id)?.name);
  return fault ? [`Left out of the town: ${spotInWords(fault.spot)}: ${fault.reason} Type: edit ${TOWN_FILE}`] : [];
}
