/**
 * Telnet takes lines as the text protocol does. What goes out says where the prompt is and whether it asks for a
 * secret, since the server that holds the telnet connection may not be the one that runs the world.
 */
import { z } from "zod";
import { askSchema } from "../../../shared/protocol.ts";
import { JSON_FRAMING, TEXT_FRAMING, type Framing } from "./framing.ts";

export const TELNET_FRAMING: Framing = {
  hasIds: false,
  parse: (frame) => TEXT_FRAMING.parse(frame),
  reply: (id, { lines, prompt, ask, verbatim }) => JSON_FRAMING.reply(id, { lines, prompt, ask, verbatim }),
  event: (kind, { lines, prompt, ask }) => JSON_FRAMING.event(kind, { lines, prompt, ask }),
};

const outputSchema = z.object({
  lines: z.array(z.string()),
  prompt: z.string().optional(),
  ask: askSchema.optional(),
  secret: z.boolean().optional(),
  verbatim: z.boolean().optional(),
});

export function outputOf(frame: string): z.infer<typeof outputSchema> {
  return outputSchema.parse(JSON.parse(frame));
}
