#!/usr/bin/env node
import { plainText, reasonOf } from "../shared/text.ts";
import { backup } from "./cli/backup/backup.ts";
import { restore } from "./cli/backup/restore.ts";
import { readFlags } from "./cli/flags.ts";
import { serve } from "./cli/serve.ts";
import { erase, listWorlds } from "./cli/worlds.ts";

try {
  const { command, file, flags } = readFlags(process.argv.slice(2));
  const commands = {
    serve: () => serve(flags),
    backup: () => backup(file, flags),
    restore: () => restore(file, flags),
    worlds: () => listWorlds(flags),
    erase: () => erase(flags),
  };
  console.log(await commands[command]());
} catch (error) {
  for (const line of reasonOf(error).split("\n")) console.error(plainText(line));
  process.exit(1);
}
