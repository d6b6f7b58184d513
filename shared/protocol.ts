/** The JSON protocol. The server, the clients and the published JSON Schema all come from these definitions. */
import { z } from "zod";
import { WEEKDAYS } from "./calendar.ts";
import { REFUSAL_CODES } from "./refusal.ts";

/** The places that `state.place` can name. Every other place counts as the nearest of them. */
export const LANDMARKS = ["square", "garden", "coop", "lawns", "market"] as const;
export type Landmark = (typeof LANDMARKS)[number];

const count = z.int().nonnegative();

export const requestIdSchema = z.union([z.number(), z.string().max(100)]);

const fileSchema = z.object({
  name: z.string(),
  text: z.string().describe("Exactly as it was saved, so not safe to print."),
  version: count.describe("Grows with each change."),
});

const openedFileSchema = fileSchema.extend({
  part: z
    .object({ first: z.number(), last: z.number() })
    .optional()
    .describe("The lines that were asked for, counted from 1. They may be just past the end."),
});

const draftSchema = fileSchema.extend({
  version: count.optional().describe("Refused with file_changed unless the file is at this version. 0 is no file."),
});

const listedJobSchema = z.object({
  name: z.string(),
  summary: z.string(),
  stars: count.max(3).describe("Your best so far."),
  files: z.array(z.string()).readonly().describe("Its file in Python and in JavaScript, or one that is no program."),
});

const fileJobSchema = listedJobSchema.extend({
  brief: z.array(z.string()).readonly(),
  byHand: z.boolean().describe("Its program reads typed lines, so run plays it."),
});

const faultSchema = z.object({
  file: z.string().optional(),
  line: count.optional(),
  sentence: z.string().describe("What went wrong, in a beginner's words, without the file and line."),
});

export const requestSchema = z.union([
  z.object({
    id: requestIdSchema,
    line: z.string().describe("One command, or the answer to a question."),
    day: z.int().optional().describe("The request is refused unless this equals state.day."),
  }),
  z.object({
    id: requestIdSchema,
    resume: z.string().describe("A token from an earlier sign-in."),
    rejoin: z
      .boolean()
      .optional()
      .describe("For reconnecting unasked: closes with 4001 if the player has signed in elsewhere since."),
  }),
  z.object({ id: requestIdSchema, complete: z.string().describe("The start of a line, up to the cursor.") }),
  z.object({ id: requestIdSchema, moves: z.literal(true).describe("Asks for the moves that make sense now.") }),
  z.object({ id: requestIdSchema, ping: z.literal(true).describe("Asks for a bare reply, to test the link.") }),
  z.object({ id: requestIdSchema, save: draftSchema }),
  z.object({ id: requestIdSchema, load: z.string().describe("The name of one of your files.") }),
]);

const clockSchema = z.object({
  running: z.boolean().describe("Whether the timer is ticking. A client counts ticks itself while it is."),
  paused: z.boolean(),
  tickMs: count.describe("0 when there is no timer."),
  dayTicks: count,
  ticksLeft: count.describe("Ticks until nightfall."),
});

const roundSchema = z.object({
  number: count,
  days: count,
  preset: z.string(),
  game: z.string().optional().describe("Present when this game is raced alone, and the others are closed."),
});

const pricesSchema = z.object({ grubCents: count, dozenCents: count });

const forecastSchema = z.object({
  today: pricesSchema,
  tomorrow: pricesSchema.nullable().describe("Null on the round's last day."),
});

export const stateSchema = z.object({
  name: z.string(),
  tick: count,
  day: count,
  weekday: z.enum(WEEKDAYS),
  place: z.enum(LANDMARKS).describe("The nearest of these five to the room. It decides the prompt's purse."),
  room: z.string().optional().describe("The name of the place where the player is."),
  asleep: z.boolean(),
  clock: clockSchema,
  round: roundSchema.nullable(),
  garden: z.object({
    zuckerdollars: count,
    seeds: count,
    planted: count,
    flowers: count,
    crop: z
      .object({ growth: count, growthPerTick: count, harvestGrowth: count, fertilized: z.boolean() })
      .nullable()
      .describe("Null while the plot is empty."),
  }),
  farm: z
    .object({
      day: count,
      rentCents: count,
      balanceCents: count,
      chickens: count,
      eggs: count,
      grubs: count,
      maxGrubs: count.describe("What can still be bought today."),
      maxDozens: count.describe("What can still be sold today."),
      prices: forecastSchema.optional().describe("Present in a round whose weather moves prices."),
    })
    .nullable()
    .describe("Null with no running farm."),
  lawns: z.object({ cashCents: count, daysWorked: count, won: z.boolean() }),
  works: z.object({ finished: count }).optional(),
  panels: z
    .array(z.object({ name: z.string(), lines: z.array(z.string()).readonly() }))
    .optional()
    .describe("The status of each game that has no field above, such as a mod's. Its figures are under its name."),
});

export const askSchema = z.enum(["name", "password", "newPassword", "code", "key", "confirm"]);

const frameFields = {
  lines: z.array(z.string()).readonly(),
  prompt: z.string().optional().describe("Absent from talk, news and the last frame before a close."),
  ask: askSchema.optional().describe("Present when the prompt is a question."),
  secret: z.literal(true).optional().describe("The answer must not be shown or remembered."),
  state: stateSchema.optional().describe("Comes with every prompt in the town, once signed in."),
};

const suggestionSchema = z.object({
  label: z.string(),
  line: z.string().describe("What to send for it."),
  group: z
    .enum(["exit", "thing", "verb", "item"])
    .optional()
    .describe("Present for what is at hand where the player stands."),
  by: z.string().optional().describe("The builder, if the label holds a player's words."),
});

const replySchema = z.object({
  type: z.literal("reply"),
  id: requestIdSchema.nullable().describe("Null when the request was too malformed to have one."),
  ok: z.boolean(),
  code: z.enum(REFUSAL_CODES).optional(),
  ...frameFields,
  resume: z.string().optional().describe("On the reply that signs you in, and after a password change."),
  completions: z.array(z.string()).optional().describe("Whole words that could replace the last one."),
  moves: z.array(suggestionSchema).optional().describe("The most useful first."),
  verbatim: z.literal(true).optional().describe("The lines hold a file, so do not wrap them between words."),
  edit: openedFileSchema.optional().describe("The line was an edit command: open this, and send it back with save."),
  file: fileSchema.optional().describe("Answers load."),
  files: z.array(z.string()).optional().describe("With file: the names of all your files."),
  jobs: z.array(listedJobSchema).optional().describe("With file: every job, easiest first."),
  job: fileJobSchema.optional().describe("With file: the job that it is for."),
  saved: fileSchema
    .omit({ text: true })
    .extend({ faults: z.array(faultSchema).describe("What the town found wrong. It is saved all the same.") })
    .optional()
    .describe("Answers save."),
});

export const EVENT_KINDS = [
  "welcome",
  "harvest",
  "morning",
  "warning",
  "talk",
  "announcement",
  "presence",
  "news",
  "trade",
  "clock",
  "round",
  "notice",
  "goodbye",
  "chatter",
  "ribbon",
  "errand",
  "result",
  "farmhand",
] as const;

const shownGamesSchema = stateSchema.pick({ farm: true, lawns: true, garden: true });

const triedDaySchema = z.object({
  day: count,
  weekday: z.enum(WEEKDAYS),
  did: z.string().describe("The day's moves and its night, in words."),
  printed: z.array(z.string()).readonly(),
  ...shownGamesSchema.shape,
});

/** What an event of the kind `result` adds. Its `lines` say all of it in words. */
const resultSchema = z
  .object({
    file: z.string().describe("The file that was run."),
    days: z.array(triedDaySchema).readonly().describe("Each day that was played, with the games on the morning after."),
    printed: z.array(z.string()).readonly().describe("What a run that is not played by days printed."),
    error: faultSchema,
    job: z.string(),
    submitted: z.boolean().describe("False for a try."),
    score: z.number(),
    max: z.number(),
    stars: count.max(3),
  })
  .partial();

const eventSchema = z.object({
  type: z.literal("event"),
  kind: z.enum(EVENT_KINDS),
  ...frameFields,
  ...resultSchema.shape,
});

export const serverMessageSchema = z.discriminatedUnion("type", [replySchema, eventSchema]);

export type RequestId = z.infer<typeof requestIdSchema>;
export type Request = z.infer<typeof requestSchema>;
export type ClockState = z.infer<typeof clockSchema>;
export type RoundState = z.infer<typeof roundSchema>;
export type Prices = z.infer<typeof pricesSchema>;
export type Forecast = z.infer<typeof forecastSchema>;
export type State = z.infer<typeof stateSchema>;
export type Suggestion = z.infer<typeof suggestionSchema>;
export type ProgramFault = z.infer<typeof faultSchema>;
export type SavedFile = z.infer<typeof fileSchema>;
export type OpenedFile = z.infer<typeof openedFileSchema>;
export type ListedJob = z.infer<typeof listedJobSchema>;
export type FileJob = z.infer<typeof fileJobSchema>;
export type FileDraft = z.infer<typeof draftSchema>;
export type ShownGames = z.infer<typeof shownGamesSchema>;
export type TriedDay = z.infer<typeof triedDaySchema>;
export type RunResult = z.infer<typeof resultSchema>;
export type Ask = z.infer<typeof askSchema>;
export type Reply = z.infer<typeof replySchema>;
export type TownEvent = z.infer<typeof eventSchema>;
export type EventKind = TownEvent["kind"];
export type ServerMessage = z.infer<typeof serverMessageSchema>;
