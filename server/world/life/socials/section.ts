/** The `socials` of the town's files. */
import { z } from "zod";
import { quoted } from "../../../../shared/text.ts";
import { commandsOf, fitsACommand, namesOf } from "../../core/line/vocabulary.ts";
import type { Module, Setup } from "../../core/module.ts";
import { townTextSchema, type TownSection } from "../../core/town.ts";

export const TARGET = "TARGET";

const socialSchema = z
  .strictObject({
    alone: townTextSchema
      .refine((text) => !text.includes(TARGET), { error: `cannot hold ${TARGET}. Put that form under "at".` })
      .optional()
      .describe("Such as: salutes"),
    at: townTextSchema
      .refine((text) => text.includes(TARGET), { error: `needs ${TARGET} in capitals, as in: salutes ${TARGET}` })
      .optional()
      .describe(`Such as: salutes ${TARGET}`),
  })
  .refine(({ alone, at }) => alone ?? at, { error: "needs an alone or an at, as in { alone: salutes }." });

export type Social = z.infer<typeof socialSchema>;

export const SOCIALS: TownSection<Social> = {
  name: "socials",
  entry: socialSchema.describe("Gestures, such as salute"),
  check(name, _social, town) {
    if (fitsACommand(name)) return;
    throw town.fault("socials", name, `${quoted(name)} is too long for a command. Use one word, or two.`);
  },
};

/**
 * The socials that become commands. One whose name or first word is a built-in command stops the start, since one
 * called "buy seeds" would take that line from `buy`. A mod's command takes the social's place instead, and a
 * townsperson or a class's place gives way to it, being still reached by `talk to` and `go`.
 */
export function usableSocials(setup: Setup, own: Module, reserved: readonly string[]): [string, Social][] {
  const [builtIn, inMods] = [new Set(reserved), new Set<string>()];
  for (const module of setup.modules) {
    if (module === own) continue;
    for (const command of commandsOf(module, setup)) {
      const isLandmark = setup.town.places.get(command.name)?.landmark === command.name;
      if (!command.yields || isLandmark)
        for (const name of namesOf(command)) (module.isMod ? inMods : builtIn).add(name);
    }
  }
  return [...setup.town.section(SOCIALS)].filter(([name]) => {
    const forms = [name, name.replace(/ .*/, "")];
    const taken = forms.find((each) => builtIn.has(each));
    if (taken === undefined) return !forms.some((each) => inMods.has(each));
    throw setup.town.fault(
      "socials",
      name,
      `${quoted(taken)} is a command already, so it cannot be a social too. Rename it.`,
    );
  });
}
