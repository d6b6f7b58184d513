#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { openTable, TABLE_NAMES } from "../shared/classic/index.ts";
import { VERSION } from "../shared/node/package.ts";
import { loadRules } from "../shared/rules-file.ts";
import { listed, plainText, quoted, reasonOf } from "../shared/text.ts";
import { CLOSE } from "../shared/wire.ts";
import { DEFAULT_ADDRESS } from "./address.ts";
import type { PlayOptions } from "./autotype.ts";
import { Client, type Playable } from "./client.ts";
import { History, historyPath } from "./history-file.ts";
import { addHomeworkCommands } from "./homework/commands.ts";
import { OfflineTable } from "./offline-table.ts";
import { addParCommand } from "./par.ts";
import { playPiped } from "./piped.ts";
import { addBotCommand } from "./program-bot/command.ts";
import { PlainDisplay } from "./terminal/plain-display.ts";
import { ScreenDisplay } from "./terminal/screen-display.ts";
import { Terminal } from "./terminal/terminal.ts";

const { stdin, stdout, env } = process;

function fail(sentence: string | undefined): void {
  if (sentence) console.error(plainText(sentence));
  process.exitCode = 1;
}

async function play(game: Playable, options: PlayOptions, historyFile: string): Promise<void> {
  if (stdin.isTTY) {
    const plain = options.plain || !stdout.isTTY || env.TERM === "dumb";
    const display = plain ? new PlainDisplay(stdout) : new ScreenDisplay(stdout, !env.NO_COLOR);
    await new Terminal(game, display, new History(historyFile), options).play();
  } else {
    await playPiped(game, options);
  }
  if (game.ending?.code !== CLOSE.done) fail(game.trouble());
}

const program = new Command("zuckerville")
  .description("Play Zuckerville in a terminal.")
  .version(VERSION)
  .configureOutput({ outputError: (text) => fail(text.replace(/^error: (.)/, (_, c: string) => c.toUpperCase())) })
  .argument("[address]", "the server, such as 192.168.1.20:4000 or wss://example.org/w/maths", DEFAULT_ADDRESS)
  .option("--name <name>", "answer the first question with this name")
  .option("--plain", "only ever add text: no colour, pictures or redrawing (for screen readers)")
  .action((address: string, options: PlayOptions) => {
    if (TABLE_NAMES.includes(address) && address !== "zuckerville") {
      throw new Error(`To play that table, run: zuckerville classic ${address}`);
    }
    // A script cannot see what a lost link did to its game, so it stops there.
    return play(new Client(address, stdin.isTTY ?? false), options, historyPath());
  });

program
  .command("classic")
  .description("play a classic table, with no server")
  .argument("[table]", listed(TABLE_NAMES, "or"))
  .option("--rules <file>", "a JSON file of figures to change")
  .action((name: string | undefined, { rules }: { rules?: string }) => {
    const figures = rules === undefined ? undefined : loadRules(rules, readFileSync);
    const table = openTable(name?.toLowerCase() ?? "", figures);
    if (!table) {
      const fault = name === undefined ? "Name a table" : `There is no table called ${quoted(name)}`;
      throw new Error(`${fault}: choose ${listed(TABLE_NAMES, "or")}.`);
    }
    return play(new OfflineTable(table), program.opts<PlayOptions>(), "");
  });

addParCommand(program);
addBotCommand(program);
addHomeworkCommands(program);

// Nobody is reading any more, as after `zuckerville ... | head`.
stdout.on("error", () => process.exit());
process.on("uncaughtException", (error) => {
  fail(`The client had to stop: ${reasonOf(error)}`);
  process.exit();
});

await program.parseAsync().catch((error: unknown) => fail(reasonOf(error)));
