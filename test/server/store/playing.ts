/** Steps that the tests of the stores share. */
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { readFlags } from "../../../server/cli/flags.ts";
import { openSafeStore } from "../../../server/cli/stores.ts";
import { startDrivenServer } from "../../support/driven-server.ts";
import { join } from "../../support/players.ts";
import { run, SERVER, startServer } from "../../support/processes.ts";

/** No timer and no rate limit, so that only what is typed changes the world. */
export const STILL = ["--tick-ms", 0, "--rate-limit", 0];

const redisPage = readFileSync(new URL("../../../docs/redis.md", import.meta.url), "utf8");
/** The ACL rules that are tested are those in the docs. They make the user `zuckerville:PASSWORD`. */
export const ACL_COMMAND = /^ACL SETUSER .*/m.exec(redisPage)[0].split(" ");
export const ACL_FOR_CLUSTER = /`(\+cluster.*?)`/.exec(redisPage)[1].split(" ");

export const runServer = (args, options) => run(process.execPath, [SERVER, ...args], options);

/**
 * Starts a server, has Ada deposit, stops it, and resolves with her purse. She starts with $5.
 * With `options` for it, the server is a process of its own.
 */
export async function depositOnce(flags, amount, options) {
  const server = await (options ? startServer([...STILL, ...flags], options) : startDrivenServer([...STILL, ...flags]));
  const { state } = await (await join(server.url, "Ada")).type(`deposit ${amount}`);
  if (options) expect(await server.kill("SIGTERM")).toBe(0);
  else await server.stop();
  return state.garden.zuckerdollars;
}

/** Runs the server's program, which must fail with one line. Resolves with that line. */
export async function refusal(args, options) {
  const { code, stdout, stderr } = await runServer(["--port", 0, ...args], options);
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr).toMatch(/^.+\n$/);
  return stderr.trim();
}

/** The sentence with which a start refuses its store. It is what `refusal` gives, without the cost of a process. */
export async function storeRefusal(args) {
  const said = await openSafeStore(readFlags(args.map(String)).flags).then(
    (store) => store.close(),
    (error) => error.message,
  );
  expect(said).toMatch(/^.+$/);
  return said;
}

/** Types a line over and over. `answered` counts the replies that said yes. */
export function keepTyping(player, line) {
  let going = true;
  const typist = {
    answered: 0,
    /** Resolves once `count` more have been answered. */
    more(count) {
      const goal = typist.answered + count;
      return expect.poll(() => typist.answered).toBeGreaterThanOrEqual(goal);
    },
    stop() {
      going = false;
      return finished;
    },
  };
  const finished = (async () => {
    while (going) if ((await player.type(line)).ok) typist.answered++;
  })();
  // A test that has already failed closes the socket without calling `stop`.
  finished.catch(() => undefined);
  return typist;
}
