/** The `items` and `quests` of a town file. */
import { z } from "zod";
import { townNameSchema, townTextSchema, type TownSection } from "../../core/town.ts";
import { fieldsSchema, USE_FIELDS } from "./fields.ts";

const MOST_STEPS = 20;

const itemSchema = fieldsSchema(
  "description",
  z.strictObject({ description: townTextSchema, place: townNameSchema.optional(), ...USE_FIELDS }),
);

export type Item = z.infer<typeof itemSchema>;

export const ITEMS: TownSection<Item> = { name: "items", entry: itemSchema, useOf: (item) => item };

const questSchema = z.strictObject({
  steps: z
    .array(fieldsSchema("flag", z.strictObject({ flag: townNameSchema, hint: townTextSchema })))
    .min(1, { error: "is an empty list. Put a step in it." })
    .max(MOST_STEPS, { error: `lists more than the limit of ${MOST_STEPS}.` }),
  trophy: townTextSchema
    .refine((text) => text.length <= 60, { error: "is longer than the limit of 60 characters." })
    .optional(),
});

export type Quest = z.infer<typeof questSchema>;

export const QUESTS: TownSection<Quest> = { name: "quests", entry: questSchema };
