/** A mod's job. If one of its functions fails, nothing is marked: the mod's mistake must not become a student's zero. */
import { z } from "zod";
import { rulesSchema } from "../../shared/rules.ts";
import { line, named, number, part, text, texts, wrapped, type Guards } from "./guard.ts";

const whole = (most: number) =>
  z
    .int({ error: `must be a whole number from 1 to ${most}` })
    .min(1)
    .max(most);

const run = z.union([
  z.strictObject({ call: z.string().regex(/^[a-z][a-z\d_]*$/), args: z.array(z.json()) }),
  z.strictObject({ input: texts }),
  z.looseObject({ days: whole(100), rules: z.array(rulesSchema).min(1), games: z.looseObject({}).default({}) }),
]);

export function jobShape({ blaming }: Guards): z.ZodType {
  const returns = (result: z.ZodType) => wrapped((call, ...args) => blaming(() => result.parse(call(...args))));
  const name = text.regex(/^[a-z]{2,20}$/, { error: "must be one word in small letters" });
  return part(
    {
      name,
      from: line,
      request: line,
      summary: line,
      teaches: line,
      brief: returns(texts),
      starter: part({ py: text, js: text }),
      max: whole(100),
      tests: named(line).refine((tests) => Object.keys(tests).length > 0, { error: "must name a test" }),
      hidden: whole(100),
      makeCase: returns(z.strictObject({ about: line, run, answer: z.unknown().optional() })),
      judge: returns(z.object({ share: z.number().min(0).max(1), says: text })),
    },
    { order: number, file: name, stars: z.tuple([number, number, number]) },
  );
}
