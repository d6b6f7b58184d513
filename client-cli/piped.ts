/** Plays lines from a pipe or a file, one at a time, and prints the game as a terminal would have shown it. */
import { createInterface } from "node:readline";
import { mayHoldSecret } from "../shared/client/history.ts";
import { isEditLine } from "../shared/workshop/typed-file.ts";
import { pathToPut, put } from "./terminal/sending-files.ts";
import { skipFile, typeFile } from "./terminal/writing-files.ts";
import { until, type Playable } from "./client.ts";
import { Autotype, type PlayOptions } from "./autotype.ts";
import { PlainDisplay } from "./terminal/plain-display.ts";

export async function playPiped(game: Playable, options: PlayOptions): Promise<void> {
  const display = new PlainDisplay(process.stdout);
  const autotype = new Autotype(options);
  const input = createInterface({ input: process.stdin, crlfDelay: Infinity });
  const lines = input[Symbol.asyncIterator]();
  game.events.on("frame", (frame) => display.print(frame.lines));
  // A program that feeds the pipe slowly must not keep a finished game waiting.
  void until(game, () => false).then(() => input.close());

  async function nextLine(prompt: string): Promise<string | undefined> {
    display.draw({ prompt, text: "", cursor: 0 });
    const next = await lines.next();
    return next.done ? undefined : next.value.replace(/^\uFEFF/, "");
  }

  async function nextOfFile(prompt: string): Promise<string | undefined> {
    const next = await lines.next();
    if (next.done) return undefined;
    display.commit(prompt, next.value.replaceAll("\t", "    "));
    return next.value;
  }

  try {
    await until(game, () => game.phase === "online");
    while (game.question && !game.ending) {
      const line = autotype.next(game) ?? (await nextLine(game.question.prompt));
      if (line === undefined || game.phase === "closed") break;
      const { prompt, ask, secret } = game.question;
      display.commit(
        prompt,
        secret ? "" : mayHoldSecret(line) ? line.replace(/(password|teacher).*/is, "$1 ...") : line,
      );
      const path = pathToPut(game, line);
      if (path !== undefined) {
        await put(game, display, path);
        continue;
      }
      const reply = await game.send(line);
      // The lines that follow were meant for other prompts. One may be a password, which must not become a name.
      if (!reply.ok && ask && ask !== "confirm") {
        throw new Error(`The answer to "${prompt.trim()}" was refused, so the rest of the input was not played.`);
      }
      if (reply.edit && !(await typeFile(game, display, reply.edit, nextOfFile))) {
        throw new Error(`The input ended before a line that is only a dot, so ${reply.edit.name} stays as it was.`);
      }
      if (!reply.ok && isEditLine(line)) await skipFile(display, nextOfFile);
      if (reply.prompt === undefined) await until(game, () => false);
    }
  } finally {
    display.close();
    game.close();
    process.stdin.destroy();
  }
}
