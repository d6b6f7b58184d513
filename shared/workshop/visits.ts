/** A request to run a thing's script for one visitor's line, and what comes of it. All of it is plain data. */
import type { ProgramFault } from "../protocol.ts";
import type { Code } from "./days.ts";

export const VISIT_LIMITS = {
  /** In the sandbox's counted seconds. */
  workSeconds: 0.5,
  memoryBytes: 32 * 2 ** 20,
  outputBytes: 8 * 1024,
  /** Calls of `say`, `give`, `take`, `set` and `go`, in all. */
  effects: 20,
  /** `visit.memory`, as JSON. */
  keptBytes: 2 * 1024,
} as const;

export interface VisitRequest {
  readonly code: Code;
  readonly visit: {
    readonly verb: string;
    readonly words: readonly string[];
    readonly player: string;
    readonly thing: string;
  };
  /** As JSON. */
  readonly memory: string;
  /** The visitor's items and flags in the script's own area, and all of its items and places. */
  readonly has: readonly string[];
  readonly items: readonly string[];
  readonly places: readonly string[];
  readonly seed: number;
}

export type VisitEffects = Record<"say" | "give" | "take" | "set" | "go", string[]>;

/** With an error nothing takes effect. No text in it is safe to show yet. */
export type Visited = { readonly printed: string } & (
  | { readonly error: ProgramFault }
  | { readonly effects: VisitEffects; readonly memory: string }
);
