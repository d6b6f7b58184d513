/** The shapes that several sections of a town file share. */
import { z } from "zod";
import { townNameSchema, townTextSchema, type Use, type Verb } from "../../core/town.ts";

const MOST_LISTED = 10;

/** For `things`, `verbs` and `topics`, where one entry may have several names, as in `tree, oak: TEXT`. */
export function byNamesSchema<T>(value: z.ZodType<T>): z.ZodType<ReadonlyMap<string, T>> {
  return z.record(z.string(), value).transform((written, context) => {
    const byName = new Map<string, T>();
    for (const [names, entry] of Object.entries(written)) {
      for (const each of names.split(",")) {
        const { data: name = "", error } = townNameSchema.safeParse(each);
        const message = error?.issues[0]?.message ?? (byName.has(name) && `repeats the name "${name}". Keep one.`);
        if (message) context.addIssue({ code: "custom", message, path: [names] });
        byName.set(name, entry);
      }
    }
    return byName;
  });
}

/**
 * Fields, or a text alone that stands for the field `main`. As in an entry, a field's name may have capitals,
 * and an empty field is as good as none.
 */
export function fieldsSchema<T>(
  main: string,
  fields: z.ZodType<T>,
  text: z.ZodType<string> = townTextSchema,
): z.ZodType<T> {
  return z.preprocess((written, context) => {
    if (typeof written !== "object" || written === null || Array.isArray(written)) {
      for (const issue of text.safeParse(written, { reportInput: true }).error?.issues ?? [])
        context.addIssue({ ...issue });
      return { [main]: written };
    }
    const given = Object.entries(written).filter(([, value]) => value !== "");
    const tidy = new Map(given.map(([field, value]) => [field.toLowerCase(), value as unknown]));
    if (tidy.size < given.length) context.addIssue("has a field twice. Keep one.");
    return Object.fromEntries(tidy);
  }, fields);
}

function listOf(each: z.ZodType<string>, split: (text: string) => string[]) {
  const list = z.array(each).max(MOST_LISTED, { error: `lists more than the limit of ${MOST_LISTED}.` });
  const asList = (written: unknown) =>
    typeof written === "string" ? split(written) : Array.isArray(written) ? (written as unknown[]) : [written];
  return z.preprocess(asList, list).default([]);
}

const names = listOf(townNameSchema, (text) => text.split(","));

const verbSchema: z.ZodType<Verb> = fieldsSchema(
  "say",
  z.strictObject({
    needs: names.describe("Items and flags that the visitor must have"),
    otherwise: z
      .lazy(() => verbSchema)
      .optional()
      .describe("What happens without them"),
    say: listOf(townTextSchema, (text) => [text]).describe("What the visitor is told"),
    take: names.describe("An item to use up, or a flag to clear"),
    give: names.describe("An item to hand over"),
    set: names.describe("A flag to remember for this visitor"),
    go: townNameSchema.optional().describe("A place to move the visitor to"),
  }),
);

/** What a field is described as here is what the editor says as it completes it. */
export const descriptionSchema = townTextSchema.describe("What look says");

export const USE_FIELDS = {
  verbs: byNamesSchema(verbSchema).prefault({}).describe("What can be done to it, such as pull"),
  script: z
    .string()
    .regex(/^[\p{L}\p{Nd}][\p{L}\p{M}\p{Nd}_.-]{0,36}\.(py|js)$/u, {
      error: "must be a file's name, such as oracle.py or oracle.js",
    })
    .optional()
    .describe("Its program, such as oracle.py"),
};

export const isUsable = ({ verbs, script }: Use) => verbs.size > 0 || script !== undefined;

export const thingSchema = fieldsSchema(
  "description",
  z.strictObject({ description: descriptionSchema, ...USE_FIELDS }),
);
