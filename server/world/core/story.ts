/**
 * A line that is kept to be shown later. It knows which of its parts are players, which were typed by one and which
 * are the town's own words, so that erasing a student changes nothing else.
 */
import { z } from "zod";
import type { WorldReader } from "./module.ts";
import { count, type Frozen } from "./records/table.ts";
import { nameBlanker } from "./typed-names.ts";

/** `name` is what the player was called at the time. */
const mention = z.object({ id: count, name: z.string() });

export const storySchema = z.array(z.union([z.string(), mention, z.object({ typed: z.string() })]));

export type Story = Frozen<z.infer<typeof storySchema>>;
type Part = Story[number];

/** As in: story`${who(turn, id)} chats: ${typed(text)}`. Strings and numbers count as the town's own words. */
export function story(words: TemplateStringsArray, ...values: readonly (Part | Story | number)[]): Story {
  const parts: Part[] = [];
  for (const part of words.flatMap((each, i) => [each, values[i] ?? ""].flat())) {
    const last = parts.at(-1);
    if (typeof part === "object") parts.push(part);
    else if (typeof last === "string") parts[parts.length - 1] = last + part;
    else if (part !== "") parts.push(String(part));
  }
  return parts;
}

export function who(reader: WorldReader, id: number): Part {
  return { id, name: reader.name(id) };
}

export function typed(text: string): Part {
  return { typed: text };
}

/** With a reader, players go by the names that they have now. */
export function textOf(parts: Story, reader?: WorldReader): string {
  const nameOf = ({ id, name }: z.infer<typeof mention>) => (reader && name !== "" ? reader.name(id) : name);
  return parts.map((part) => (typeof part === "string" ? part : "typed" in part ? part.typed : nameOf(part))).join("");
}

/** The first player whom a story names, who is its speaker or its doer. */
export function firstNamed(parts: Story): number | undefined {
  return parts.find((part) => typeof part === "object" && "id" in part)?.id;
}

export function mentions(parts: Story, id: number): boolean {
  return parts.some((part) => typeof part === "object" && "id" in part && part.id === id);
}

/** Gives a story as it should be once a player is erased: undefined if it is about them, and itself if unchanged. */
export function storyEraser(reader: WorldReader, id: number): (parts: Story) => Story | undefined {
  const blank = nameBlanker(reader, id, "removed");
  return (parts) => {
    if (mentions(parts, id)) return undefined;
    const blanked = parts.map((part) =>
      typeof part === "object" && "typed" in part ? typed(blank(part.typed)) : part,
    );
    return textOf(blanked) === textOf(parts) ? parts : blanked;
  };
}
