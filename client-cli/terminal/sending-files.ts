/** Sends files to the town: one that was just written, or one of this computer's. */
import { mkdtempSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { decodeText } from "../../shared/decode-text.ts";
import type { FileDraft } from "../../shared/protocol.ts";
import { Refusal } from "../../shared/refusal.ts";
import { plainText, reasonOf } from "../../shared/text.ts";
import { FILE_LIMITS, fileTooLarge, linesOfFile, requireFileFits } from "../../shared/workshop/files.ts";
import { until, type Playable } from "../client.ts";
import type { Display } from "./display.ts";

/** In a folder of its own, which only this user can read. */
export function writeScratchFile({ name, text }: FileDraft): string {
  const path = join(mkdtempSync(join(tmpdir(), "zuckerville-")), basename(name));
  writeFileSync(path, text);
  return path;
}

export function readTextFile(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Refusal("not_found", `This computer has no file ${path}. You are in ${process.cwd()}.`);
  if (!stats.isFile()) throw new Refusal("bad_usage", `${path} is not a file. Name one, as in: put farmhand.py`);
  // UTF-16 takes up to twice the room, and a BOM.
  if (stats.size > 2 * FILE_LIMITS.bytes + 2) throw fileTooLarge();
  const text = decodeText(readFileSync(path));
  const line = linesOfFile(text).findIndex((each) => /[\0\uFFFD]/.test(each)) + 1;
  if (line > 0)
    throw new Refusal("bad_usage", `Line ${line} of ${basename(path)} is not UTF-8 text. Save the file as UTF-8.`);
  return text;
}

/** Shows what came of it, and says whether it was saved. A lost link is waited for, as a save is safe to repeat. */
export async function send(game: Playable, display: Display, read: () => FileDraft): Promise<boolean> {
  let lines: readonly string[] = ["The connection closed, so that may not have been saved."];
  try {
    const draft = read();
    requireFileFits(draft.text);
    while (game.phase !== "closed") {
      const reply = await game.save(draft);
      if (!reply) {
        display.print([`There is no connection. ${draft.name} will be saved once it is back.`], "client");
        await until(game, () => game.phase === "online");
        continue;
      }
      display.print(reply.lines, reply.ok ? "reply" : "refusal");
      return reply.ok;
    }
  } catch (error) {
    lines = [plainText(reasonOf(error))];
  }
  display.print(lines, "refusal");
  return false;
}

export const keptAt = (path: string) => `What you wrote is kept on this computer. To send it, type: put ${path}`;

/** The path in `put PATH`. Any other line that starts so, such as `put eggs in basket`, is the town's. */
export function pathToPut(game: Playable, line: string): string | undefined {
  const path = /^\s*put\s+(["']?)(.*(?:\.\w|[/\\]).*?)\1\s*$/i.exec(line)?.[2];
  return game.state && !game.question?.ask ? path?.replace(/^~(?=[/\\])/, homedir()) : undefined;
}

export function put(game: Playable, display: Display, path: string): Promise<boolean> {
  return send(game, display, () => ({ name: basename(path), text: readTextFile(path) }));
}
