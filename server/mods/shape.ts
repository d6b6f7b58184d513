/** What a mod must return. A slip here stops the start, where it can be named, and not a lesson. */
import { z } from "zod";
import type { Arrival, Module, Setup, Turn } from "../world/core/module.ts";
import { Table } from "../world/core/records/table.ts";
import { isPattern } from "../world/commons/typing/patterns.ts";
import {
  checked,
  chosen,
  flag,
  guardsFor,
  line,
  listOf,
  named,
  part,
  text,
  texts,
  wrapped,
  yesOrNo,
  type Guards,
} from "./guard.ts";
import { additionShape, purseShape } from "./slots.ts";

const modName = text.regex(/^[a-z][a-z0-9]{0,29}$/, { error: "must be up to 30 small letters (a-z) and digits" });
const commandName = text.regex(/^[\p{Ll}\p{Lo}\d]+( [\p{Ll}\p{Lo}\d]+)?$/u, {
  error: "must be one or two words in lower case",
});
const patterned = named(text).refine((all) => Object.keys(all).every(isPattern), {
  error: "must use each of N, NAME, WORDS and TEXT at most once in a pattern",
});
const asJson = z.unknown().transform((value): unknown => JSON.parse(JSON.stringify(value ?? null)));
const schema = z.instanceof(z.ZodType, { error: "must be a schema, made with z" });

const orFunction = (plain: z.ZodType, call: z.ZodType) =>
  chosen((value) => (typeof value === "function" ? call : plain));

function hooksShape({ acts, acting }: Guards) {
  const plain = "open due tick dawn afterDawn roundStart roundEnd leave erase".split(" ");
  return part(
    {},
    {
      ...Object.fromEntries(plain.map((hook) => [hook, acts()])),
      nightfall: acts(z.map(z.int(), texts).optional().catch(undefined)),
      arrive: wrapped<[Turn, Arrival]>((call, turn, arrival) => {
        // The mod writes on a copy, so that a hook that fails leaves no lines behind.
        const own = { ...arrival, missed: [], lines: [] };
        acting(turn, () => call(turn, own));
        const [missed, lines] = [texts.parse(own.missed), texts.parse(own.lines)];
        arrival.missed.push(...missed);
        arrival.lines.push(...lines);
      }),
    },
  );
}

function scoreShape({ shows }: Guards) {
  const run = z.object({ figures: named(z.number()), marks: texts.optional() });
  return part(
    {
      title: text,
      order: named(z.enum(["most", "fewest"], { error: 'must be "most" or "fewest"' })),
      live: shows(run.nullish().transform((live) => live ?? undefined)),
      line: shows(z.object({ score: line, detail: line.optional() }), { score: "?" }),
    },
    {
      help: text,
      words: texts,
      columns: part({ names: texts, cells: shows(z.array(z.number()), []) }),
      ranks: shows(yesOrNo, false),
      apart: part({ title: text, holds: shows(yesOrNo, false) }),
      playsOn: flag,
      holdsNight: shows(yesOrNo, false),
    },
  );
}

export function moduleShape(guards: Guards) {
  const { acts, shows, blaming } = guards;
  const orFromSetup = (name: string, plain: z.ZodType) =>
    orFunction(
      plain,
      wrapped<[Setup]>((call, setup) => blaming(() => checked(plain, call(setup), [name]))),
    );
  const command = part(
    { name: commandName, help: text, run: acts() },
    {
      aliases: listOf(commandName),
      usage: texts,
      ignores: texts,
      details: texts,
      topic: text,
      yields: flag,
      move: flag,
      sleeps: flag,
      destroys: shows(yesOrNo, true),
      teacher: flag,
    },
  );
  const wares = listOf(
    part({ run: acts() }, { noun: text, usage: texts, details: texts, matches: shows(yesOrNo, false) }),
  );
  const table = z
    .instanceof(Table, { error: "must be made by playerRecord, worldRecord or listRecord" })
    .transform((own) => {
      // These two run while a turn is being committed, when it is too late to refuse it.
      const options = { dueAt: shows(z.int().nullish(), null), players: shows(z.array(z.int().nullable()), []) };
      Object.assign(own.options, z.object(options).partial().parse(own.options));
      return own;
    });
  return part(
    { name: modName },
    {
      records: z.record(z.string().regex(/^[a-z][a-zA-Z0-9]{0,29}$/), table),
      commands: orFromSetup("commands", listOf(command)),
      topic: text,
      title: text,
      howTo: part({ label: text, text }),
      glossary: named(shows(texts, [])),
      phrases: patterned,
      hints: patterned,
      choices: named(orFunction(texts, shows(texts, []))),
      shop: part({}, { buy: wares, sell: wares }),
      on: hooksShape(guards),
      onDeed: orFromSetup("onDeed", named(acts())),
      status: shows(line, ""),
      state: shows(asJson, null),
      look: shows(z.object({ picture: texts.optional(), lines: texts }).optional()),
      morning: shows(texts, []),
      moves: shows(z.array(z.object({ label: line, line, leads: z.boolean().optional() })), []),
      purse: purseShape(guards),
      score: scoreShape(guards),
      sections: listOf(part({ name: text, entry: schema }, { check: wrapped((call, ...args) => call(...args)) })),
      adds: listOf(additionShape(guards)),
    },
  );
}

/** The module that a mod returned, with its functions guarded. Throws the end of a sentence if it does not fit. */
export function guardedModule(returned: unknown, report: (mod: string, error: unknown) => void): Module {
  const { name } = checked(z.object({ name: modName }, { error: "must be an object" }), returned);
  return { ...checked(moduleShape(guardsFor(name, (error) => report(name, error))), returned), name, isMod: true };
}
