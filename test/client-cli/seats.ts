/** What the tests of the terminal client begin with. */
import { PASSWORD, signUpQuietly } from "../support/players.ts";
import { startServer, tempFolder } from "../support/processes.ts";
import { openTerminal } from "./pseudo-terminal.ts";

export const COMMAND = /Command: $/;
export const CLEAN_EXIT = { code: 0, restored: true };

/** Ada, in a quiet town, at her first prompt. */
export async function seated(server, { flags = [], ...options } = {}) {
  await signUpQuietly(server.url, "Ada");
  const terminal = openTerminal([server.url, "--name", "Ada", ...flags], options);
  await terminal.answer("Password: ", PASSWORD);
  await terminal.cursorAfter(COMMAND);
  return terminal;
}

/** A server that can be killed, and started again with the same address and data. */
export async function restartable() {
  const flags = ["--tick-ms", 0, "--data", tempFolder()];
  const server = await startServer(flags);
  return Object.assign(server, { again: () => startServer([...flags, "--port", server.port]) });
}
