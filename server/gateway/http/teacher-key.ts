import type { IncomingMessage } from "node:http";
import { Refusal } from "../../../shared/refusal.ts";
import { clientOf } from "../client.ts";
import { checkTeacherKey, type RunningWorld } from "../running-world.ts";

const NEEDS_KEY = `This needs the teacher key, in a header: curl -H "Authorization: Bearer KEY" -O URL`;

/** Throws a `Refusal` if the key is wrong or the store is away. */
export async function requireTeacherKey(running: RunningWorld, request: IncomingMessage): Promise<void> {
  const [, bearer] = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? "") ?? [];
  if (bearer === undefined) throw new Refusal("wrong_key", NEEDS_KEY);
  const who = { world: running.name, name: "/csv", client: clientOf(request) };
  // Node reads a header's bytes as Latin-1, and curl sends an accented key as UTF-8.
  await checkTeacherKey(running, Buffer.from(bearer, "latin1").toString(), who, NEEDS_KEY);
}
