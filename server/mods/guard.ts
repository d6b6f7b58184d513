/**
 * Schemas for the parts of a mod. Each checks a part when the mod is loaded, and wraps its functions so that the mod's
 * mistakes stay its own: one bad line must not break everybody's `status`.
 */
import { z } from "zod";
import { EVENT_KINDS } from "../../shared/protocol.ts";
import { Refusal } from "../../shared/refusal.ts";
import { nearest } from "../../shared/suggest.ts";
import { plainText } from "../../shared/text.ts";
import type { Turn } from "../world/core/module.ts";
import { blamed } from "../world/core/turn.ts";

export const text = z.string({ error: "must be text" });
export const texts = z.array(text, { error: "must be a list of texts" });
export const line = text.transform(plainText);
export const number = z.number({ error: "must be a number" });
export const flag = z.boolean({ error: "must be true" });
export const yesOrNo = z.coerce.boolean();
export const named = <T extends z.ZodType>(value: T) => z.record(z.string(), value, { error: "must be an object" });
export const listOf = (value: z.ZodType) => z.array(value, { error: "must be a list" });

/** An object with these fields and no others, all but `required` optional. */
export function part(required: z.ZodRawShape, optional: z.ZodRawShape = {}) {
  const shape = { ...required, ...z.object(optional).partial().shape };
  return z.strictObject(shape, {
    error(issue) {
      if (issue.code !== "unrecognized_keys") return "must be an object";
      const guess = nearest(issue.keys[0] ?? "", Object.keys(shape));
      return `has no part "${issue.keys[0]}"${guess ? `. Did you mean ${guess}?` : ""}`;
    },
  });
}

/** Chooses the schema by looking at the value. A union would say only that nothing fitted. */
export function chosen(choose: (value: unknown) => z.ZodType) {
  return z.unknown().transform((value, context) => {
    const parsed = choose(value).safeParse(value);
    for (const issue of parsed.error?.issues ?? []) context.addIssue({ ...issue });
    return parsed.data;
  });
}

/** Throws the end of a sentence that says what is wrong. */
export function checked<T>(schema: z.ZodType<T>, value: unknown, path: readonly string[] = []): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  const where = z.core.toDotPath([...path, ...(issue?.path ?? [])]);
  throw new Error(`${where ? `its ${where}` : "what it returns"} ${issue?.message}`.replace(/[^?]$/, "$&."));
}

const messages = z.array(
  z.object({
    to: z.union([z.int(), z.literal("town"), z.object({ room: z.string() })]),
    kind: z.enum(EVENT_KINDS),
    lines: texts,
    speaker: z.int().optional(),
  }),
);

/** A turn is over when its function returns, so whatever an `async` one did later would be lost. */
function requireFinished(result: unknown): unknown {
  if (!(result instanceof Promise)) return result;
  result.catch(() => undefined);
  throw new Error("A mod's functions cannot be async. To do something later, give a record a dueAt.");
}

/** A function that `around` stands in for. `call` calls the mod's own. */
export function wrapped<Args extends unknown[]>(around: (call: (...args: Args) => unknown, ...args: Args) => unknown) {
  const isFunction = (value: unknown) => typeof value === "function";
  return z.custom<(...args: Args) => unknown>(isFunction, { error: "must be a function" }).transform(
    (own) =>
      function (this: unknown, ...args: Args) {
        return around((...given) => requireFinished(own.apply(this, given)), ...args);
      },
  );
}

const NEEDS_WORDS = 'A Refusal takes a code and then its words, as in: new Refusal("not_allowed", "Better not.")';

/** A refusal with no words would be a blank reply, so it is the mod's mistake. */
const withWords = (error: unknown) =>
  error instanceof Refusal && error.lines.length === 0 ? new Error(NEEDS_WORDS) : error;

export type Guards = ReturnType<typeof guardsFor>;

/** `report` is for errors in the parts that are handed no turn to report them to. */
export function guardsFor(name: string, report: (error: unknown) => void) {
  function blaming<T>(act: () => T): T {
    try {
      return act();
    } catch (error) {
      throw blamed(name, withWords(error));
    }
  }

  function acting(turn: Turn, act: () => unknown): unknown {
    return blaming(() => {
      const [sent, result] = [turn.messages.length, act()];
      texts.parse(turn.lines);
      messages.parse(turn.messages.slice(sent));
      return result;
    });
  }

  const shows = (result: z.ZodType, instead?: unknown, mayRefuse = false) =>
    wrapped((call, ...args) => {
      try {
        return result.parse(call(...args));
      } catch (thrown) {
        const error = withWords(thrown);
        if (mayRefuse && error instanceof Refusal) throw error;
        report(error);
        return instead;
      }
    });

  type InTurn = [Turn, ...unknown[]];
  return {
    name,
    blaming,
    acting,
    /** If it throws, its caller fails with it, under the mod's name. */
    acts: (result: z.ZodType = z.unknown()) =>
      wrapped<InTurn>((call, turn, ...rest) => acting(turn, () => result.parse(call(turn, ...rest)))),
    /** If it throws, it is undone alone, and its caller goes on. */
    attempts: (result: z.ZodType = z.unknown()) =>
      wrapped<InTurn>((call, turn, ...rest) =>
        turn.attempt({ name }, () => acting(turn, () => result.parse(call(turn, ...rest)))),
      ),
    /** If it throws or makes no sense, `instead` is used. */
    shows,
    /** The same, but a `Refusal` is an answer. */
    answers: (result: z.ZodType, instead?: unknown) => shows(result, instead, true),
  };
}
