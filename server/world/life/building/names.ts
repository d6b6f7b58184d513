/** Taking an erased student's name, or a renamed one's old name, out of what others have built. */
import { byteLength, FILE_LIMITS } from "../../../../shared/workshop/files.ts";
import type { Turn } from "../../core/module.ts";
import { nameBlanker, type NameChange } from "../../core/typed-names.ts";
import { fileOf, saveFile } from "../../commons/files/files.ts";
import { settleVisitors } from "../../commons/puzzles/settle.ts";
import { homeIn } from "./houses.ts";
import { placeIdsOf } from "./put-up.ts";
import { FIELD } from "./read-home.ts";
import { HOME_FILE, HOUSES } from "./records.ts";

export function blankHouses(turn: Turn, player: number, change: NameChange): void {
  const blankText = nameBlanker(turn, player, change);
  // A student may be called Hint, and no field is. A script keeps its file's name, and a room's can hold no brackets.
  const blank = (text: string) =>
    text
      .split(/\b(script: *\S+\.(?:py|js)|[a-z]+(?=:))/)
      .map((part, i) => (i % 2 === 1 && FIELD.test(part.replace(/:.*/, "")) ? part : blankText(part)))
      .join("")
      .replaceAll(`(${change})`, text.includes(`(${change})`) ? "$&" : change);
  for (const [owner, { text, takenDown }] of turn.all(HOUSES)) {
    if (owner === player && change === "removed") continue;
    if (blank(text) !== text) {
      HOUSES.update(turn, owner, { text: blank(text) });
      settleVisitors(turn, owner, placeIdsOf(homeIn(text, owner, turn.name(owner))));
    }
    // Otherwise the next save would bring the name back.
    const file = fileOf(turn, owner, HOME_FILE);
    if (!file || blank(file.text) === file.text || byteLength(blank(file.text)) > FILE_LIMITS.bytes) continue;
    const { version } = saveFile(turn, owner, { name: file.name, text: blank(file.text) }).file;
    if (takenDown === file.version) HOUSES.update(turn, owner, { takenDown: version });
  }
}
