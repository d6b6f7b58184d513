#!/usr/bin/env node
import { plainText, reasonOf } from "../shared/text.ts";
import { readFlags } from "./cli/flags.ts";

try {
  const { command, file, flags } = readFlags(process.argv.slice(2));
  // Each is loaded only when it is wanted, so that --help or a mistyped flag need not wait for the whole town.
  const commands = {
    serve: async () => (await import("./cli/serve.ts")).serve(flags),
    backup: async () => (await import("./cli/backup/backup.ts")).backup(file, flags),
    restore: async () => (await import("./cli/backup/restore.ts")).restore(file, flags),
    worlds: async () => (await import("./cli/worlds.ts")).listWorlds(flags),
    erase: async () => (await import("./cli/worlds.ts")).erase(flags),
  };
  console.log(await commands[command]());
} catch (error) {
  for (const line of reasonOf(error).split("\n")) console.error(plainText(line));
  process.exit(1);
}
