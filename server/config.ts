import type { Rules } from "../shared/rules.ts";
import type { Blueprint } from "./world/core/module.ts";

export interface WorldConfig {
  readonly name: string;
  /** False for a world that no flag names, which is served because the store holds it. */
  readonly isNamed: boolean;
  readonly rules: Rules;
  readonly blueprint: Blueprint;
  /** Makes the blueprint again from its files. Undefined for a world with none. */
  readonly reread: (() => Promise<Blueprint>) | undefined;
  /** Undefined keeps the stored one, or has one generated. */
  readonly teacherKey: string | undefined;
  /** Undefined keeps the stored one, and null drops it. */
  readonly joinCode: string | null | undefined;
}

/** A server's flags, checked and with their files read. */
export interface Config {
  readonly host: string;
  readonly port: number;
  readonly telnetPort: number | undefined;
  /** The first is served at `/`. */
  readonly worlds: readonly WorldConfig[];
  readonly tableRules: Rules;
  readonly tickMs: number | undefined;
  readonly dayTicks: number;
  readonly linesPerSecond: number;
  readonly passwordCost: number;
  readonly leaseMs: number;
  readonly advertise: string | undefined;
  readonly maxConnections: number;
  readonly allowOrigins: readonly string[];
  readonly tls: { cert: Buffer; key: Buffer } | undefined;
}
