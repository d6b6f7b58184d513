#!/usr/bin/env node
import { plainText, reasonOf } from "../shared/text.ts";
import { backup, restore } from "./cli/backup.ts";
import { readFlags } from "./cli/flags.ts";
import { serve } from "./cli/serve.ts";

try {
  const { command, file, flags } = readFlags(process.argv.slice(2));
  if (command === "serve") await serve(flags);
  else console.log(await (command === "backup" ? backup : restore)(file, flags));
} catch (error) {
  console.error(plainText(reasonOf(error)));
  process.exit(1);
}
