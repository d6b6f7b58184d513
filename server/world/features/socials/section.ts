/** The `socials` of the town's files. */
import { z } from "zod";
import { quoted } from "../../../../shared/text.ts";
import { namesOf } from "../../core/line/vocabulary.ts";
import type { Module, Setup } from "../../core/module.ts";
import { townTextSchema, type TownSection } from "../../core/town.ts";
import { ModuleError } from "../../core/turn.ts";

export const TARGET = "TARGET";

const socialSchema = z
  .strictObject({
    alone: townTextSchema
      .refine((text) => !text.includes(TARGET), { error: `cannot hold ${TARGET}. Put that form under "at".` })
      .optional(),
    at: townTextSchema
      .refine((text) => text.includes(TARGET), { error: `needs ${TARGET} in capitals, as in: salutes ${TARGET}` })
      .optional(),
  })
  .refine(({ alone, at }) => alone ?? at, { error: "needs an alone or an at, as in { alone: salutes }." });

export type Social = z.infer<typeof socialSchema>;

export const SOCIALS: TownSection<Social> = {
  name: "socials",
  entry: socialSchema,
  check(name, _social, town) {
    if (name.split(" ").length <= 2) return;
    throw town.fault("socials", name, `${quoted(name)} is too long for a command. Use one word, or two.`);
  },
};

/** A social's first word counts too, because one called "buy seeds" would take that line from `buy`. */
export function requireOwnNames(setup: Setup, own: Module, reserved: readonly string[]): void {
  const owners = new Map(reserved.map((name) => [name, own]));
  for (const module of setup.modules) {
    const { commands = [] } = module;
    if (module === own) continue;
    for (const name of (typeof commands === "function" ? commands(setup) : commands).flatMap(namesOf)) {
      owners.set(name, module);
    }
  }
  for (const name of setup.town.section(SOCIALS).keys()) {
    const taken = owners.has(name) ? name : name.replace(/ .*/, "");
    const owner = owners.get(taken);
    if (!owner) continue;
    const cause = `${quoted(taken)} is a command already, so it cannot be a social too. Rename one of them.`;
    throw new ModuleError(owner.name, setup.town.fault("socials", name, cause));
  }
}
