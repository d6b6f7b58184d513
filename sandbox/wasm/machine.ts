/** One metered interpreter, whose whole memory is put back to a snapshot before each run. */
import { createHash } from "node:crypto";
import { CallbackFailed, CutShort, type Session } from "../session.ts";
import type { Exit } from "../outcome.ts";

const PAGE_BYTES = 65_536;
/** Each run begins at noon UTC on 1 January 2027. */
const START_MS = Date.UTC(2027, 0, 1, 12);
/** What any call out of the interpreter costs, so that none is a way to work for free. */
const CALL_SECONDS = 5e-6;
/** For each byte that the host copies or parses. */
const BYTE_SECONDS = 1e-9;
/** Less work than this between two looks at the clock is only waiting. */
const IDLE_SECONDS = 20e-6;

interface Global<Value> {
  value: Value;
}

/** What build/meter.ts makes every module export. */
export interface Metered {
  readonly memory: WebAssembly.Memory;
  readonly table: WebAssembly.Table;
  readonly stack: Global<number>;
  readonly fuel: Global<bigint>;
  readonly mostPages: Global<number>;
  readonly refused: Global<number>;
}

/** The started interpreter. `entry` holds the addresses through which its language's module gets back in. */
export interface Snapshot {
  /** Without the zeros at its end. */
  readonly memory: Uint8Array;
  readonly pages: number;
  readonly stack: number;
  readonly entry: readonly number[];
}

/** The interpreter's calls out, by name. */
export type Calls = Record<string, ((...args: never[]) => unknown) | undefined>;

/** Thrown through the interpreter when the program exits. */
export class Exited extends Error {
  constructor(readonly code: number) {
    super(`Exit code ${code}`);
  }
}

export class Machine {
  readonly exports: Metered;
  #calls: Calls = {};
  #fuelAtStart = 0;
  #waitedMs = 0;
  #lookedAtSeconds = 0;
  #idleLooks = 0;
  #chance = "";

  constructor(
    module: WebAssembly.Module,
    private readonly fuelPerSecond: number,
  ) {
    const imports: WebAssembly.Imports = {};
    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
      (imports[group] ??= {})[name] = (...args: never[]) => {
        this.burn(CALL_SECONDS);
        return this.#calls[name]?.(...args) ?? 0;
      };
    }
    this.exports = new WebAssembly.Instance(module, imports).exports as Metered;
  }

  get #pages(): number {
    return this.exports.memory.buffer.byteLength / PAGE_BYTES;
  }

  get view(): DataView {
    return new DataView(this.exports.memory.buffer);
  }

  bytes(address: number, length?: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, address, length);
  }

  get workSeconds(): number {
    return (this.#fuelAtStart - Math.max(0, Number(this.exports.fuel.value))) / this.fuelPerSecond;
  }

  burn(seconds: number): void {
    if ((this.exports.fuel.value -= BigInt(Math.ceil(seconds * this.fuelPerSecond))) < 0n) throw new CutShort("work");
  }

  burnBytes(count: number): void {
    this.burn(count * BYTE_SECONDS);
  }

  /** For a loop that does nothing but watch the clock, time passes ever faster, since that is a way to sleep. */
  nowMs(): number {
    const { workSeconds } = this;
    this.#idleLooks = workSeconds - this.#lookedAtSeconds < IDLE_SECONDS ? this.#idleLooks + 1 : 0;
    this.#lookedAtSeconds = workSeconds;
    this.#waitedMs += this.#idleLooks;
    return START_MS + this.#waitedMs + Math.floor(workSeconds * 1000);
  }

  wait(ms: number): void {
    this.#waitedMs += Math.max(0, Math.ceil(ms));
  }

  randomBytes(length: number): Buffer {
    this.burnBytes(10 * length);
    this.#chance = createHash("sha256").update(this.#chance).digest("hex");
    return createHash("shake128", { outputLength: length }).update(this.#chance).digest();
  }

  /** The calls of WASI that tell the time and give chance. */
  readonly clockAndChance: Calls = {
    clock_time_get: (_clock: number, _precision: bigint, result: number) =>
      this.view.setBigUint64(result, BigInt.asUintN(64, BigInt(this.nowMs()) * 1_000_000n), true),
    random_get: (address: number, length: number) => this.bytes(address, length).set(this.randomBytes(length)),
  };

  snapshot(entry: readonly number[]): Snapshot {
    const all = this.bytes(0);
    const memory = all.slice(0, all.findLastIndex(Boolean) + 1);
    return { memory, pages: this.#pages, stack: this.exports.stack.value, entry };
  }

  /** Memory cannot shrink, so a machine that has grown past the snapshot is of no further use. */
  fits({ pages }: Snapshot): boolean {
    return this.#pages <= pages;
  }

  restore({ memory, pages, stack }: Snapshot): void {
    if (this.#pages < pages) this.exports.memory.grow(pages - this.#pages);
    this.bytes(0).fill(0, memory.length).set(memory);
    this.exports.stack.value = stack;
  }

  /** Runs `main` under the session's limits, with `calls` as all that the interpreter can reach. */
  run(session: Session, calls: Calls, main: () => void): Exit {
    const { fuel, mostPages, refused } = this.exports;
    this.#fuelAtStart = Math.ceil(session.limits.workSeconds * this.fuelPerSecond);
    fuel.value = BigInt(this.#fuelAtStart);
    mostPages.value = this.#pages + Math.ceil(session.limits.memoryBytes / PAGE_BYTES);
    refused.value = 0;
    this.#waitedMs = this.#lookedAtSeconds = this.#idleLooks = 0;
    this.#chance = String(session.options.seed ?? 0);
    this.#calls = calls;
    let thrown: unknown = new Exited(0);
    try {
      main();
    } catch (error) {
      thrown = error;
    }
    this.#calls = {};
    return { ...this.#explain(thrown), workSeconds: this.workSeconds };
  }

  #explain(thrown: unknown): Omit<Exit, "workSeconds"> {
    const { fuel, refused } = this.exports;
    const cause = thrown instanceof CallbackFailed ? thrown.cause : thrown;
    const isTooDeep = cause instanceof RangeError && cause.message.includes("call stack");
    if (isTooDeep) return { error: { kind: "RecursionError", message: "the stack is full" } };
    if (thrown instanceof CallbackFailed) throw cause;
    if (thrown instanceof CutShort) return { cut: thrown.cut };
    if (thrown instanceof Exited && thrown.code === 0) return { exitCode: 0 };
    if (fuel.value < 0n) return { cut: "work" };
    if (refused.value) return { cut: "memory" };
    if (thrown instanceof Exited) return { exitCode: thrown.code };
    // The interpreter broke down, or passed the host nonsense. The next run starts from the snapshot all the same.
    return { error: { kind: "InternalError", message: thrown instanceof Error ? thrown.message : String(thrown) } };
  }
}
