/** The slots that a mod can fill, and what each takes. docs/slots.md describes them. */
import { z } from "zod";
import { LANDMARKS } from "../../shared/protocol.ts";
import { HINTS } from "../world/core/line/run-line.ts";
import { CLOSED_PLACES, EXTRA_PLACES } from "../world/core/places.ts";
import { Table } from "../world/core/records/table.ts";
import { Slot } from "../world/core/slot.ts";
import { WAY_NAMES } from "../world/core/town.ts";
import { NAME_CHECKS } from "../world/commons/accounts/accounts.ts";
import { PREFERENCES } from "../world/commons/accounts/preferences.ts";
import { DAY_PARTS } from "../world/commons/days/days.ts";
import { BELONGINGS } from "../world/commons/places/belongings.ts";
import { SIGHTS, SCENERY } from "../world/commons/places/look.ts";
import { DESTINATIONS } from "../world/commons/places/walk.ts";
import { RACE_PARTS } from "../world/commons/rounds/race.ts";
import { DEBRIEFS } from "../world/commons/slots/debrief.ts";
import { JOBS } from "../world/commons/slots/jobs.ts";
import { GLANCES, SOCIAL_TARGETS } from "../world/commons/slots/onlookers.ts";
import { RIBBONS } from "../world/commons/slots/ribbons.ts";
import { EXPERTISE, ERRANDS } from "../world/commons/slots/townsfolk.ts";
import { SWITCHES } from "../world/commons/switches/switches.ts";
import { WRITINGS } from "../world/commons/talk/public-text.ts";
import { STOCKS } from "../world/commons/trade/goods.ts";
import { REWORDINGS } from "../world/commons/typing/rewordings.ts";
import { chosen, flag, line, listOf, named, number, part, text, texts, yesOrNo, type Guards } from "./guard.ts";
import { jobShape } from "./job-shape.ts";

export const SLOTS = {
  RIBBONS,
  ERRANDS,
  EXPERTISE,
  JOBS,
  DEBRIEFS,
  GLANCES,
  RACE_PARTS,
  DAY_PARTS,
  STOCKS,
  BELONGINGS,
  SIGHTS,
  SCENERY,
  SOCIAL_TARGETS,
  DESTINATIONS,
  CLOSED_PLACES,
  EXTRA_PLACES,
  HINTS,
  REWORDINGS,
  SWITCHES,
  PREFERENCES,
  NAME_CHECKS,
  WRITINGS,
};

const maybeLine = line.optional();
const things = z.map(text, line);
const place = z.object({
  id: text,
  name: line,
  title: line,
  description: line,
  exits: z.map(z.enum(WAY_NAMES), text),
  things,
  landmark: z.enum(LANDMARKS),
});
const count = z.int().nonnegative();
const finish = z.object({ days: count, balanceCents: z.int(), won: z.boolean().optional() });
const par = finish.extend({ plan: z.array(z.object({ move: line, balanceCents: z.int() })) });
const playedDay = z.looseObject({ day: count, runDay: count, balanceCents: number });

export function purseShape({ shows }: Guards) {
  return part({ label: text, places: texts, amount: shows(line, "?") }, { hint: text });
}

export function slotShapes(guards: Guards): Record<keyof typeof SLOTS, z.ZodType> {
  const { acts, answers, attempts, shows } = guards;
  const [lines, nothing] = [shows(texts, []), z.unknown()];
  // Every module's ids are stored in one list, so two mods must not be able to pick the same.
  const id = text.transform((own) => `${guards.name}.${own}`);
  return {
    RIBBONS: part(
      { id, name: line, how: line, remark: line, deed: text },
      {
        group: line,
        order: number,
        counts: shows(yesOrNo, false),
        different: part({ needed: number, keyOf: shows(text.optional()) }),
        standard: part({ game: text, deed: text, dayOf: shows(number, 1), kindness: shows(z.array(number), []) }),
        makesNews: flag,
      },
    ),
    ERRANDS: part(
      { id, from: line, request: line, doneBy: texts, lines },
      { order: number, thanks: line, isKnown: shows(yesOrNo, false), place: text },
    ),
    EXPERTISE: part({ who: text, topics: named(lines) }, { opening: lines }),
    JOBS: jobShape(guards),
    DEBRIEFS: part(
      { heading: line },
      {
        tally: shows(z.object({ amount: number, won: z.boolean().optional() }), { amount: 0 }),
        show: shows(line, "?"),
        history: shows(z.map(count, z.array(playedDay)), new Map()),
        table: part({ headings: lines, cells: lines }),
        remarks: lines,
        finish: shows(finish),
        par: shows(z.union([line, par]), "There is no par, since it could not be worked out."),
        share: shows(number.optional()),
      },
    ),
    GLANCES: part(
      {},
      {
        roster: shows(line, ""),
        trouble: shows(maybeLine),
        portrait: lines,
        holding: part({
          place: text,
          table: z.instanceof(Table, { error: "must be a record" }),
          show: shows(maybeLine),
        }),
      },
    ),
    RACE_PARTS: part(
      {},
      { beforeStart: attempts(), join: attempts(texts), joinedLate: attempts(), leave: attempts(), unrank: attempts() },
    ),
    DAY_PARTS: part({}, { notes: lines, checkBeforeSleep: answers(nothing), warnTeacher: lines }),
    STOCKS: part(
      {
        game: text,
        goods: texts,
        purse: purseShape(guards),
        detail: line,
        parsePrice: answers(count),
        showPrice: shows(line, "?"),
        held: shows(count, 0),
        ceiling: shows(z.object({ most: number, words: line }), { most: 0, words: "0" }),
        setHeld: acts(),
      },
      {
        gifts: flag,
        shopPrice: shows(number.optional()),
        requireTrader: acts(),
        isRuinous: shows(yesOrNo, true),
        howToGet: shows(line, ""),
        harmOfGiving: shows(maybeLine),
      },
    ),
    BELONGINGS: part({ names: texts, look: lines }),
    SIGHTS: answers(texts.optional()),
    SCENERY: shows(z.array(z.object({ description: line, things })), []),
    SOCIAL_TARGETS: answers(z.object({ name: line, reaction: maybeLine }).optional()),
    DESTINATIONS: answers(place.optional()),
    CLOSED_PLACES: shows(maybeLine),
    EXTRA_PLACES: shows(place.optional()),
    HINTS: shows(maybeLine),
    REWORDINGS: shows(z.union([z.object({ line }), z.object({ hint: line })]).optional()),
    SWITCHES: part({ name: text, startsOn: z.boolean({ error: "must be true or false" }) }, { detail: line }),
    PREFERENCES: part({ name: text, values: texts, detail: line, set: acts() }),
    NAME_CHECKS: answers(nothing),
    WRITINGS: part({ list: lines, takeDown: attempts() }),
  };
}

export function additionShape(guards: Guards): z.ZodType {
  const shapes = slotShapes(guards);
  const names = Object.keys(SLOTS) as (keyof typeof SLOTS)[];
  const anyAddition = z.object({ slot: z.instanceof(Slot) });
  return chosen((addition) => {
    const slot = anyAddition.safeParse(addition).data?.slot;
    const name = names.find((each) => SLOTS[each] === slot);
    return name
      ? anyAddition.extend({ values: listOf(shapes[name]) })
      : z.never({ error: "must be made by a slot, as in RIBBONS.add({ ... })" });
  });
}
