/** Our side of one day's talk with guest/. A student's code can send anything, so nothing here trusts it. */
import { z } from "zod";
import { STOP } from "../../../sandbox/index.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { DAY_LIMITS, type Code, type Games } from "../../../shared/workshop/days.ts";
import { isPython } from "../../../shared/workshop/files.ts";
import { snakeCase } from "../../../shared/workshop/names.ts";
import { jsonOf } from "../drivers.ts";
import { countFault, noDay } from "../slips/calls.ts";
import type { Copy } from "./copy.ts";

const requestSchema = z.union([
  z.object({ game: z.enum(["farm", "lawns", "garden"]), name: z.string(), args: z.array(z.unknown()) }),
  z.enum(["dawn", "no day"]),
  z.object({ memory: z.unknown() }),
]);

function snakeCased(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [snakeCase(name), snakeCased(inner)]));
}

export class DayHost {
  /** Why this side stopped the program. */
  complaint: string | undefined;

  constructor(
    private readonly code: Code,
    private readonly copy: Copy,
    public memory: string,
  ) {}

  readonly answer = (sent: unknown): unknown => {
    const request = requestSchema.safeParse(sent).data;
    if (request === undefined) return null;
    if (request === "dawn") return this.#dawn();
    if (request === "no day") return this.#stop(noDay(this.code));
    return "game" in request ? this.#move(request) : this.#keep(request.memory);
  };

  #inLanguage(fields: object): object {
    return isPython(this.code.entry) ? (snakeCased(fields) as object) : fields;
  }

  /** The JSON state, and the tools, without which a fleet cannot be planned. */
  get #games() {
    const { shown, games } = this.copy;
    return { ...shown, lawns: { ...shown.lawns, tools: games.lawns.tools } };
  }

  #dawn(): object {
    const { morning, weekday } = this.copy;
    const fields = this.#inLanguage({ day: morning.day, weekday, rules: morning.rules, ...this.#games });
    return { ...fields, memory: JSON.parse(this.memory) as unknown };
  }

  #move({ game, name, args }: { game: keyof Games; name: string; args: unknown[] }): unknown {
    const refused = game !== "lawns" && /^(buy|sell)$/.test(name) && countFault(this.code, name, args[0]);
    if (refused) return { refused };
    try {
      this.copy.play(game, name, args);
    } catch (error) {
      if (error instanceof Refusal) return { refused: error.message };
      throw error;
    }
    if (this.copy.moves.length <= DAY_LIMITS.moves) return this.#inLanguage({ [game]: this.#games[game] });
    return this.#stop(`The program made over ${DAY_LIMITS.moves} moves in one day. Look for a loop that never ends.`);
  }

  #keep(memory: unknown): unknown {
    const json = jsonOf(memory);
    if (json === undefined || Buffer.byteLength(json) > DAY_LIMITS.keptBytes) {
      return this.#stop(`town.memory holds ${DAY_LIMITS.keptBytes / 1024} KiB at most. Keep only what tomorrow needs.`);
    }
    if (!json.startsWith("{")) return this.#stop('town.memory must stay a dictionary, as in: town.memory["best"] = 5');
    this.memory = json;
    return null;
  }

  #stop(complaint: string): typeof STOP {
    this.complaint = complaint;
    return STOP;
  }
}
