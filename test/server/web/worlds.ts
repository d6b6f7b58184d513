import { afterAll, beforeAll } from "vitest";
import { startServer } from "../../support/processes.ts";

/**
 * Starts one server with no timer for the enclosing `describe`, and returns a function that gives a world which no
 * test has used. Its `url` is for a socket and its `http` for a page.
 */
export function useWorlds(count, flags = []) {
  const names = Array.from({ length: count }, (_, i) => `class-${i}`);
  const cleanUps = [];
  let server;
  beforeAll(async () => {
    const worlds = ["--world", ["town", ...names].join()];
    server = await startServer(["--tick-ms", 0, ...worlds, ...flags], { atEnd: (cleanUp) => cleanUps.push(cleanUp) });
  });
  afterAll(async () => {
    for (const cleanUp of cleanUps.toReversed()) await cleanUp();
  });
  return () => {
    const name = names.shift();
    if (!name) throw new Error(`These tests need more than ${count} worlds.`);
    return { name, origin: server.http, url: `${server.url}/w/${name}`, http: `${server.http}/w/${name}` };
  };
}
