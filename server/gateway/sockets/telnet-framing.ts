/**
 * Telnet takes lines as the text protocol does. What goes out is all that a MUD client might be shown, since the
 * server that holds the telnet connection, and knows the client, may not be the one that runs the world.
 */
import { z } from "zod";
import { askSchema } from "../../../shared/protocol.ts";
import type { View } from "../../world/core/view.ts";
import { isSecret, TEXT_FRAMING, type Frame, type Framing } from "./framing.ts";

const numbers = z.record(z.string(), z.number());

const outputSchema = z.object({
  lines: z.array(z.string()).readonly(),
  prompt: z.string().optional(),
  ask: askSchema.optional(),
  secret: z.boolean().optional(),
  verbatim: z.boolean().optional(),
  /** What chooses the colour: an event's kind, or "refusal". */
  tone: z.string().optional(),
  player: z
    .object({
      name: z.string(),
      colour: z.boolean().optional(),
      vitals: numbers,
      room: z.object({ num: z.number(), name: z.string(), area: z.string(), exits: numbers }),
    })
    .optional(),
  said: z.object({ channel: z.string(), talker: z.string(), text: z.string() }).optional(),
});

export type Output = z.infer<typeof outputSchema>;

/** The figures are flat, and are there with no farm too, since a client's gauge is tied to a name. */
function playerIn({ state, room, colour }: View): Output["player"] {
  if (!state || !room) return undefined;
  const { zuckerdollars, seeds, planted, flowers } = state.garden;
  const { balanceCents: farmCents = 0, rentCents = 0, chickens = 0, eggs = 0, grubs = 0 } = state.farm ?? {};
  const [garden, farm] = [
    { zuckerdollars, seeds, planted, flowers },
    { farmCents, rentCents, chickens, eggs, grubs },
  ];
  return { name: state.name, colour, room, vitals: { ...garden, ...farm, lawnCents: state.lawns.cashCents } };
}

function framed(tone: string | undefined, { lines, prompt, ask, verbatim, view }: Frame): string {
  const player = view && playerIn(view);
  return JSON.stringify({ lines, prompt, ask, secret: isSecret(ask), verbatim, tone, player } satisfies Output);
}

export const TELNET_FRAMING: Framing = {
  hasIds: false,
  parse: (frame) => TEXT_FRAMING.parse(frame),
  reply: (_id, frame) => framed(frame.code && "refusal", frame),
  event: framed,
  said: (said) => JSON.stringify({ lines: [], said } satisfies Output),
};

export function outputOf(frame: string): Output {
  return outputSchema.parse(JSON.parse(frame));
}
