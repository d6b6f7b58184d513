/** What a mod must return. A slip here stops the start, where it can be named, and not a lesson. */
import { z } from "zod";
import { nearest } from "../../shared/suggest.ts";
import { Table } from "../world/core/records/table.ts";
import { isPattern } from "../world/commons/typing/patterns.ts";

const text = z.string({ error: "must be text" });
const texts = z.array(text, { error: "must be a list of texts" });
const call = z.custom((value) => typeof value === "function", { error: "must be a function" });
const flag = z.boolean({ error: "must be true" });
const named = <T extends z.ZodType>(value: T) => z.record(z.string(), value, { error: "must be an object" });

/** An object with these fields and no others, all but `required` optional. */
function part(required: z.ZodRawShape, optional: z.ZodRawShape = {}) {
  const shape = { ...required, ...z.object(optional).partial().shape };
  return z.strictObject(shape, {
    error(issue) {
      if (issue.code !== "unrecognized_keys") return "must be an object";
      const guess = nearest(issue.keys[0] ?? "", Object.keys(shape));
      return `has no part "${issue.keys[0]}"${guess ? `. Did you mean ${guess}?` : ""}`;
    },
  });
}

const commandName = text.regex(/^[\p{Ll}\p{Lo}\d]+( [\p{Ll}\p{Lo}\d]+)?$/u, {
  error: "must be one or two words in lower case",
});
const commands = z.array(
  part(
    { name: commandName, help: text, run: call },
    {
      aliases: z.array(commandName),
      usage: texts,
      ignores: texts,
      details: texts,
      topic: text,
      yields: flag,
      move: flag,
      teacher: flag,
    },
  ),
  { error: "must be a list" },
);
const patterned = named(text).refine((all) => Object.keys(all).every(isPattern), {
  error: "must use each of N, NAME, WORDS and TEXT at most once in a pattern",
});
const wares = z.array(part({ run: call }, { noun: text, usage: texts, details: texts, matches: call }));
const hooks = "open due tick nightfall dawn afterDawn roundStart roundEnd arrive leave erase".split(" ");

const score = part(
  {
    title: text,
    order: named(z.enum(["most", "fewest"], { error: 'must be "most" or "fewest"' })),
    live: call,
    line: call,
  },
  { help: text, words: texts, columns: part({ names: texts, cells: call }), ranks: call, playsOn: flag },
);

const moduleShape = part(
  { name: text.regex(/^[a-z][a-z0-9]{0,29}$/, { error: "must be up to 30 small letters (a-z) and digits" }) },
  {
    records: z.record(
      z.string().regex(/^[a-z][a-zA-Z0-9]{0,29}$/),
      z.instanceof(Table, { error: "must be made by playerRecord, worldRecord or listRecord" }),
    ),
    commands,
    topic: text,
    title: text,
    howTo: part({ label: text, text }),
    glossary: named(call),
    phrases: patterned,
    hints: patterned,
    choices: named(texts),
    shop: part({}, { buy: wares, sell: wares }),
    on: part({}, Object.fromEntries(hooks.map((hook) => [hook, call]))),
    onDeed: named(call),
    status: call,
    state: call,
    look: call,
    morning: call,
    moves: call,
    purse: part({ label: text, places: texts, amount: call }, { hint: text }),
    score,
  },
);

/** The end of a sentence that says what is wrong with what a mod returned, if anything is. */
export function faultInShape(returned: unknown): string | undefined {
  const issues = moduleShape.safeParse(returned).error?.issues ?? [];
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  if (!issue) return undefined;
  const subject = issue.path.length > 0 ? `its ${z.core.toDotPath(issue.path)}` : "what it returns";
  return `${subject} ${issue.message}`.replace(/[^?]$/, "$&.");
}
