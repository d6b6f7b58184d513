/** The players' files. The workshop has the commands, and any wing may read a file, offer one or hear of a save. */
import { z } from "zod";
import type { ProgramFault, SavedFile } from "../../../../shared/protocol.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { checkedFileName, FILE_LIMITS, requireFileFits } from "../../../../shared/workshop/files.ts";
import type { Turn, WorldReader } from "../../core/module.ts";
import { count, listRecord, playerRecord } from "../../core/records/table.ts";
import { Slot } from "../../core/slot.ts";

/** A record for each file, so that a save writes no other. */
export const FILES = listRecord(z.object({ owner: count, name: z.string(), text: z.string(), version: count }), {
  players: ({ owner }) => [owner],
});
const BY_OWNER = FILES.index(({ owner }) => owner);

/** Versions are counted by player, so that a file that is deleted and made again never repeats one. */
export const SAVES = playerRecord(z.object({ saves: count.default(0) }));

/** The text that a new file of this name starts with. The first answer counts, and with none it is a general example. */
export const FILE_STARTERS = new Slot<(reader: WorldReader, id: number, name: string) => string | undefined>();

/** Hears of each save, as often as once a second while a student types. The file is saved whatever faults it names. */
export const FILE_CHECKS = new Slot<(turn: Turn, id: number, file: SavedFile) => readonly ProgramFault[] | undefined>();

function entriesOf(reader: WorldReader, id: number): { key: number; file: SavedFile }[] {
  return [...reader.indexed(BY_OWNER, id)].flatMap((key) => {
    const record = reader.find(FILES, key);
    return record ? [{ key, file: { name: record.name, text: record.text, version: record.version } }] : [];
  });
}

function entryOf(reader: WorldReader, id: number, name: string) {
  const wanted = name.normalize().toLowerCase();
  return entriesOf(reader, id).find(({ file }) => file.name.toLowerCase() === wanted);
}

/** Each name with its text, in order of name. Like `fileOf`, it lacks a file that this very turn has made. */
export function filesOf(reader: WorldReader, id: number): Record<string, string> {
  const files = entriesOf(reader, id).map(({ file }) => file);
  return Object.fromEntries(files.toSorted((a, b) => (a.name < b.name ? -1 : 1)).map(({ name, text }) => [name, text]));
}

/** Capitals make no difference, so use the `name` that comes back. */
export function fileOf(reader: WorldReader, id: number, name: string): SavedFile | undefined {
  return entryOf(reader, id, name)?.file;
}

/** A name as it was typed: with its capitals, and without the quotes that some put round it. */
export const nameIn = (text: string) => text.replace(/^["'`“‘](.*)["'`”’]$/, "$1");

/** A program's ending may be left out. */
export function fileMeant(reader: WorldReader, id: number, name: string): SavedFile | undefined {
  return [name, `${name}.py`, `${name}.js`].map((each) => fileOf(reader, id, each)).find(Boolean);
}

/** With a `version`, it refuses to replace any other. Throws a `Refusal` for a bad name, or past a limit. */
export function saveFile(
  turn: Turn,
  id: number,
  { name: typed, text, version }: { name: string; text: string; version?: number | undefined },
): { file: SavedFile; faults: ProgramFault[] } {
  const name = checkedFileName(typed);
  requireFileFits(text);
  const old = entryOf(turn, id, name);
  let file = old?.file;
  // The same text again is no conflict, so a save that got no answer can be repeated.
  if (file?.text !== text) {
    if (version !== undefined && version !== (file?.version ?? 0)) {
      const what = file ? "changed" : "deleted";
      throw new Refusal(
        "file_changed",
        `${name} was ${what} somewhere else since you opened it, so this was not saved.`,
      );
    }
    if (!old && turn.indexed(BY_OWNER, id).size >= FILE_LIMITS.files) {
      const full = `You have ${FILE_LIMITS.files} files, which is the limit.`;
      throw new Refusal("over_limit", `${full} To make room, type: files, and then: delete FILE`);
    }
    file = { name: file?.name ?? name, text, version: SAVES.of(turn, id).saves + 1 };
    SAVES.update(turn, id, { saves: file.version });
    if (old) turn.put(FILES, old.key, { owner: id, ...file });
    else turn.append(FILES, { owner: id, ...file });
    turn.deed({ name: "save", player: id, thing: file.name });
  }
  const saved = file;
  return { file, faults: turn.blueprint.all(FILE_CHECKS).flatMap((check) => check(turn, id, saved) ?? []) };
}

export function deleteFile(turn: Turn, id: number, name: string): void {
  const entry = entryOf(turn, id, name);
  if (!entry) return;
  turn.delete(FILES, entry.key);
  turn.deed({ name: "delete", player: id, thing: entry.file.name });
}
