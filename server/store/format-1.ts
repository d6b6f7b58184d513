/** Format 1's records, as far as the step to format 2 must understand them. The rest is checked after that step. */
import { z } from "zod";
import { damaged, damagedRecord } from "./damage.ts";

/** Format 1 had no ceilings, and a figure could grow until it was no longer exact. Such a one becomes this. */
const CEILING = 10_000_000_000_000;

const count = z.int().nonnegative();
const switches = z.object({ chat: z.boolean(), trade: z.boolean() });
const note = z.object({ text: z.string(), about: z.array(count) });
const run = z.looseObject({
  game: z.string(),
  run: count,
  round: count.nullable(),
  outcome: z.string(),
  marks: z.array(z.string()),
});

const SCHEMAS = {
  world: z.looseObject({
    teacherKey: z.looseObject({ hash: z.string() }).nullable(),
    allow: switches,
    offersMade: count,
    round: z.looseObject({ begun: z.boolean(), allowAfter: switches }).nullable(),
  }),
  clock: z.unknown(),
  market: z.unknown(),
  news: z.object({
    pending: z.array(note),
    morePending: count,
    recent: z.array(note),
    best: z.object({ garden: count.nullable() }),
  }),
  account: z.looseObject({ name: z.string(), formerNames: z.array(z.string()), banned: z.boolean() }),
  player: z.looseObject({ place: z.string(), garden: z.looseObject({}), lawns: z.looseObject({}).optional() }),
  scores: z.object({ runs: z.array(run), closed: z.unknown() }),
  mail: z.object({ flowers: count, notes: z.array(note) }),
  offer: z.looseObject({ from: count }),
  log: note.extend({ tick: count, day: count }),
  night: z.unknown(),
};

type Kind = keyof typeof SCHEMAS;

/** Each kind's records by id, in order. A kind with a single record keeps it at id 0. */
export type Format1 = { [K in Kind]: Map<number, z.infer<(typeof SCHEMAS)[K]>> };
export type Note = z.infer<typeof note>;

function exact(_key: string, value: unknown): unknown {
  return typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER ? Math.sign(value) * CEILING : value;
}

export function readFormat1(records: ReadonlyMap<string, string>): Format1 {
  const tables = new Map(
    Object.entries(SCHEMAS).map(([kind, schema]) => [kind, { schema, read: new Map<number, unknown>() }]),
  );
  const entries = [...records].map(([key, text]) => {
    const [, kind = "", id = "0"] = /^([a-z]+)(?::([1-9]\d{0,14}))?$/.exec(key) ?? [];
    return { key, text, table: tables.get(kind), id: Number(id) };
  });
  for (const { key, text, table, id } of entries.toSorted((a, b) => a.id - b.id)) {
    if (key === "format") continue;
    try {
      if (!table) throw new Error("no such kind");
      // Only a long number can be past the limit, and a reviver is slow.
      const parsed = table.schema.safeParse(JSON.parse(text, /\d{16}|e\+/.test(text) ? exact : undefined));
      if (!parsed.success) throw new Error(`bad ${parsed.error.issues[0]?.path.join(".") || "shape"}`);
      table.read.set(id, parsed.data);
    } catch (error) {
      throw damagedRecord(key, error);
    }
  }
  const old = Object.fromEntries([...tables].map(([kind, { read }]) => [kind, read])) as Format1;
  const orphan = [...old.mail.keys()].find((id) => !old.player.has(id));
  if (orphan !== undefined) throw damaged(`part of player ${orphan} is missing`);
  return old;
}
