/** The `items` and `quests` of a town file. */
import { z } from "zod";
import { townNameSchema, townTextSchema, type TownSection } from "../../core/town.ts";
import { descriptionSchema, fieldsSchema, USE_FIELDS } from "./fields.ts";

const MOST_STEPS = 20;

const itemSchema = fieldsSchema(
  "description",
  z.strictObject({
    description: descriptionSchema,
    place: townNameSchema.optional().describe("Where it lies"),
    ...USE_FIELDS,
  }),
);

export type Item = z.infer<typeof itemSchema>;

export const ITEMS: TownSection<Item> = {
  name: "items",
  entry: itemSchema.describe("What can be carried"),
  useOf: (item) => item,
};

const questSchema = z.strictObject({
  steps: z
    .array(
      fieldsSchema(
        "flag",
        z.strictObject({
          flag: townNameSchema.describe("What a verb sets when it is done"),
          hint: townTextSchema.describe("Shown until then"),
        }),
      ),
    )
    .min(1, { error: "is an empty list. Put a step in it." })
    .max(MOST_STEPS, { error: `lists more than the limit of ${MOST_STEPS}.` })
    .describe("A list, each with a flag and a hint"),
  trophy: townTextSchema
    .refine((text) => text.length <= 60, { error: "is longer than the limit of 60 characters." })
    .optional()
    .describe("What goes on the wall"),
});

export type Quest = z.infer<typeof questSchema>;

export const QUESTS: TownSection<Quest> = {
  name: "quests",
  entry: questSchema.describe("Steps that end with a trophy"),
};
