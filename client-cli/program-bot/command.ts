import type { Command } from "commander";
import { DEFAULT_ADDRESS } from "../address.ts";

const EXAMPLE = "zuckerville bot 127.0.0.1:4000 --name Henrietta -- python3 farmer.py";

export function addBotCommand(program: Command): void {
  program
    .command("bot")
    .description("let a program in any language play in the town")
    .usage("[ADDRESS] --name NAME -- COMMAND...")
    .argument("[words...]", "the server, and after -- the command that runs the program")
    .option("--name <name>", "the bot's own name in the town")
    .addHelpText("after", "\nIt signs in with BOT_PASSWORD, and BOT_JOIN_CODE if the world has a code.")
    .action(async (words: string[]) => {
      // Commander does not say which words came after the "--".
      const split = process.argv.indexOf("--");
      const command = split < 0 ? [] : process.argv.slice(split + 1);
      const [address = DEFAULT_ADDRESS, extra] = words.slice(0, words.length - command.length);
      const { name } = program.opts<{ name?: string }>();
      const { BOT_PASSWORD: password, BOT_JOIN_CODE: joinCode } = process.env;
      if (command.length === 0 || extra !== undefined)
        throw new Error(`Put the program's command after --, as in: ${EXAMPLE}`);
      if (!name) throw new Error(`A bot needs a name of its own, as in: ${EXAMPLE}`);
      if (!password) throw new Error("Set BOT_PASSWORD to the bot's password. A new name is signed up with it.");
      const { playProgram } = await import("./play.ts");
      process.exitCode = await playProgram(address, { name, password, joinCode }, command);
    });
}
