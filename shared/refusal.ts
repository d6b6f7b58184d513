/** Programs match on these, so a code is never renamed or removed. */
export const REFUSAL_CODES = [
  "unknown_command",
  "bad_usage",
  "bad_amount",
  "not_found",
  "not_enough_money",
  "not_enough_goods",
  "over_limit",
  "not_allowed",
  "plot_full",
  "plot_empty",
  "already_fertilized",
  "no_farm",
  "farm_running",
  "market_closed",
  "short_of_feed",
  "already_mowed",
  "game_won",
  "paused",
  "wrong_day",
  "muted",
  "switched_off",
  "round_running",
  "no_round",
  "bad_name",
  "name_taken",
  "bad_password",
  "wrong_password",
  "wrong_code",
  "wrong_key",
  "bad_token",
  "banned",
  "locked",
  "malformed",
  "line_too_long",
  "rate_limited",
  "busy",
  "store_unavailable",
  "internal_error",
  "no_file",
  "file_changed",
] as const;

export type RefusalCode = (typeof REFUSAL_CODES)[number];

/** Thrown to say no to a player. Whatever the command had done so far is dropped with it. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly lines: readonly string[];

  constructor(code: RefusalCode, ...lines: string[]) {
    // Nobody reads where a refusal came from, and noting that costs more than most commands do.
    const depth: unknown = Reflect.get(Error, "stackTraceLimit");
    Reflect.set(Error, "stackTraceLimit", 0);
    super(lines.join(" "));
    Reflect.set(Error, "stackTraceLimit", depth);
    this.code = code;
    this.lines = lines;
  }
}
