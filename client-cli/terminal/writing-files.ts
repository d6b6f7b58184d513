/** The two ways to write a file that the town has opened: in the player's own editor, or a line at a time. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import type { OpenedFile } from "../../shared/protocol.ts";
import { plainText } from "../../shared/text.ts";
import { howToType, listingOf, margin, NOT_RUN, TypedFile } from "../../shared/workshop/typed-file.ts";
import type { Playable } from "../client.ts";
import type { Display } from "./display.ts";
import { keptAt, readTextFile, send, writeScratchFile } from "./sending-files.ts";

/** Undefined once there can be no more. */
type NextLine = (prompt: string) => Promise<string | undefined>;

/** False if the lines ran out before a last one. */
export async function typeFile(game: Playable, display: Display, file: OpenedFile, next: NextLine): Promise<boolean> {
  display.print(listingOf(file), "file");
  display.print(howToType(file), "reply");
  const typed = new TypedFile(file);
  for (let number = file.part?.first ?? 1; ; number++) {
    const line = await next(margin(number));
    if (line !== undefined && !TypedFile.isLastLine(line)) {
      const help = typed.add(line);
      if (help) display.print([help], "client");
      continue;
    }
    const draft = typed.end(line ?? ".");
    if (typeof draft === "string") display.print([draft], "client");
    else if (line === undefined || !(await send(game, display, () => draft))) {
      display.print([keptAt(writeScratchFile(draft))], "client");
    }
    return line !== undefined;
  }
}

/** Passes over the lines of a file that could not be opened, so that none of them runs. */
export async function skipFile(display: Display, next: NextLine): Promise<void> {
  let line = await next("Skipped until a line that is only a dot: ");
  if (line === undefined) return;
  while (line !== undefined && !TypedFile.isLastLine(line)) line = await next("Skipped until a dot: ");
  display.print([NOT_RUN], "client");
}

/** `lend` hands the terminal over while its argument runs. False if the editor did not start. */
export async function editFile(
  game: Playable,
  display: Display,
  file: OpenedFile,
  editor: string,
  lend: (use: () => Promise<unknown[]>) => Promise<unknown[]>,
): Promise<boolean> {
  const path = writeScratchFile(file);
  const before = readFileSync(path);
  // The setting may hold flags, as in `code --wait`, so a shell reads it. The path stays out of the shell's way.
  const command = `${editor} "${process.platform === "win32" ? "%ZUCKERVILLE_FILE%" : "$ZUCKERVILLE_FILE"}"`;
  const env = { ...process.env, ZUCKERVILLE_FILE: path };
  const [status] = await lend(() => once(spawn(command, { shell: true, stdio: "inherit", env }), "exit"));
  const isSame = !existsSync(path) || before.equals(readFileSync(path));
  const failed = isSame && (status === 126 || status === 127);
  if (failed) display.print([`Your editor, ${plainText(editor)}, did not start. Check $EDITOR.`], "warning");
  else if (isSame) display.print([`${file.name} stays as it was.`], "client");
  else if (!(await send(game, display, () => ({ ...file, text: readTextFile(path) })))) {
    display.print([keptAt(path)], "client");
    return true;
  }
  rmSync(dirname(path), { recursive: true, force: true });
  return !failed;
}
