/**
 * Keeps a mod's mistakes to itself. What it does in a turn is undone if it throws, under its name. What it only
 * shows is left out if it throws or makes no sense, so that one bad line cannot break everybody's `status`.
 */
import { z } from "zod";
import { EVENT_KINDS } from "../../shared/protocol.ts";
import { plainText } from "../../shared/text.ts";
import type { Module, Turn, Ware, WorldReader, Listeners } from "../world/core/module.ts";
import type { Score } from "../world/core/score.ts";
import { blamed } from "../world/core/turn.ts";

const line = z.string().transform(plainText);
const lines = z.array(z.string());
const message = z.object({
  to: z.union([z.int(), z.literal("town"), z.object({ room: z.string() })]),
  kind: z.enum(EVENT_KINDS),
  lines,
  speaker: z.int().optional(),
});
const overnight = z.map(z.int(), lines).optional().catch(undefined);
const sight = z.object({ picture: lines.optional(), lines }).optional();
const live = z.object({ figures: z.record(z.string(), z.number()), marks: lines.optional() }).nullish();
const asJson = z.unknown().transform((value): unknown => JSON.parse(JSON.stringify(value ?? null)));

/** A turn is over when its function returns, so whatever an `async` one did later would be lost. */
function requireFinished<T>(result: T): T {
  if (!(result instanceof Promise)) return result;
  result.catch(() => undefined);
  throw new Error("A mod's functions cannot be async. To do something later, give a record a dueAt.");
}

function mapValues<From, To>(object: Readonly<Record<string, From>> = {}, change: (value: From) => To) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}

/** `report` is for errors in the parts that are handed no world to report them to. */
export function guarded(mod: Module, report: (error: unknown) => void): Module {
  function acting<Rest extends unknown[], T>(act: (turn: Turn, ...rest: Rest) => T) {
    return (turn: Turn, ...rest: Rest): T => {
      const sent = turn.messages.length;
      try {
        const result = requireFinished(act(turn, ...rest));
        lines.parse(turn.lines);
        z.array(message).parse(turn.messages.slice(sent));
        return result;
      } catch (error) {
        throw blamed(mod.name, error);
      }
    };
  }

  function showing<Args extends unknown[], T>(show: (...args: Args) => unknown, schema: z.ZodType<T>, instead: T) {
    return (...args: Args): T => {
      try {
        return schema.parse(requireFinished(show(...args)));
      } catch (error) {
        report(error);
        return instead;
      }
    };
  }

  const guardWare = (ware: Ware): Ware => ({
    ...ware,
    ...(ware.matches && { matches: showing(ware.matches.bind(ware), z.coerce.boolean(), false) }),
    run: acting(ware.run.bind(ware)),
  });

  function guardScore(score: Score<WorldReader>): Score<WorldReader> {
    const liveRun = showing(score.live.bind(score), live, undefined);
    const { columns } = score;
    return {
      ...score,
      live: (reader, id) => liveRun(reader, id) ?? undefined,
      line: showing(score.line.bind(score), z.object({ score: line, detail: line.optional() }), { score: "?" }),
      ranks: score.ranks && showing(score.ranks.bind(score), z.coerce.boolean(), false),
      columns: columns && { ...columns, cells: showing(columns.cells.bind(columns), z.array(z.number()), []) },
    };
  }

  for (const { options } of Object.values(mod.records ?? {})) {
    // These two run while a turn is being committed, when it is too late to refuse it.
    if (options.dueAt) options.dueAt = showing(options.dueAt.bind(options), z.int().nullish(), null);
    if (options.players) options.players = showing(options.players.bind(options), z.array(z.int().nullable()), []);
  }
  const { commands = [], shop, on = {}, purse, score } = mod;
  const nightfall = on.nightfall && acting(on.nightfall.bind(on));
  const arrive = on.arrive?.bind(on);
  return {
    ...mod,
    isMod: true,
    commands:
      typeof commands === "function"
        ? commands
        : commands.map((each) => ({ ...each, run: acting(each.run.bind(each)) })),
    shop: mapValues(shop, (wares) => wares.map(guardWare)),
    on: {
      ...mapValues(on as Record<string, (turn: Turn) => void>, acting),
      nightfall: nightfall && ((turn) => overnight.parse(nightfall(turn))),
      arrive:
        arrive &&
        acting((turn, arrival) => {
          // The mod writes on a copy, so that a hook that fails leaves no lines behind.
          const own = { ...arrival, missed: [], lines: [] };
          requireFinished(arrive(turn, own));
          arrival.missed.push(...lines.parse(own.missed));
          arrival.lines.push(...lines.parse(own.lines));
        }),
    },
    onDeed: mapValues(mod.onDeed as Listeners, acting),
    glossary: mapValues(mod.glossary, (entry) => showing(entry, lines, [])),
    status: mod.status && showing(mod.status.bind(mod), line, ""),
    state: mod.state && showing(mod.state.bind(mod), asJson, null),
    look: mod.look && showing(mod.look.bind(mod), sight, undefined),
    morning: mod.morning && showing(mod.morning.bind(mod), lines, []),
    moves: mod.moves && showing(mod.moves.bind(mod), z.array(z.object({ label: line, line })), []),
    purse: purse && { ...purse, amount: showing(purse.amount.bind(purse), line, "?") },
    score: score && guardScore(score),
  };
}
