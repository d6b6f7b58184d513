/** What goes into the sandbox and what comes out. All but the callbacks is plain data, which can cross threads. */

export const SANDBOX_KINDS = ["wasm", "system", "none"] as const;
export type SandboxKind = (typeof SANDBOX_KINDS)[number];

/** By path, with `/` between folders. Source is given to its interpreter in UTF-8, unless it names its encoding. */
export type Files = ReadonlyMap<string, Uint8Array | string>;

export interface Program {
  /** As it would be typed in the program's folder: `python3 game.py`, `node game.js`, `java Main.java`, `./game`. */
  readonly command: readonly string[];
  readonly files: Files;
  /** Our own files, which lie among the others and replace any of the same name. No error is placed in one. */
  readonly drivers?: Files | undefined;
}

export interface Limits {
  /** Counted steps in `wasm`, where a second is about 3 million turns of a small loop in a function. Elsewhere CPU time. */
  readonly workSeconds: number;
  /** Beyond what the interpreter needs to start. */
  readonly memoryBytes: number;
  /** Standard output and standard error together. */
  readonly outputBytes: number;
  /** What it may write to files, beyond those that it was given. */
  readonly fileBytes: number;
}

export const DEFAULT_LIMITS: Limits = {
  workSeconds: 2,
  memoryBytes: 128 * 2 ** 20,
  outputBytes: 2 ** 20,
  fileBytes: 8 * 2 ** 20,
};

export const END_INPUT = Symbol("end the input");
export const STOP = Symbol("stop the program");

/**
 * Called whenever the program waits for input, with its standard output since the last call.
 * Text is typed as it is, so a line needs its "\n". After `END_INPUT` there are no more calls.
 */
export type Typist = (printed: string) => string | typeof END_INPUT | typeof STOP;

/**
 * Only in `wasm`, answers `_host.call(request)` with JSON both ways, after `import _host` or `require("_host")`.
 * A student's code can call it too, so check each request. Returning `STOP` ends the run.
 */
export type Host = (request: unknown) => unknown;

export interface RunOptions {
  /** All the input at once, or a conversation. By default there is none. */
  readonly input?: string | Typist | undefined;
  /**
   * Outside `wasm`, waiting for input cannot always be told from sleeping. The typist is called at once when the
   * output since its last call matches this, and otherwise only when the program has been still for a while.
   */
  readonly prompt?: RegExp | undefined;
  readonly host?: Host | undefined;
  readonly limits?: Partial<Limits> | undefined;
  /** For chance in `wasm`. The same seed gives the same run. */
  readonly seed?: number | undefined;
}

export type Ending =
  /** It came to its end, or exited with 0. */
  | "done"
  /** An error that it did not catch, endless recursion included, or another exit code. */
  | "crash"
  /** The typist or the host said `STOP`. */
  | "stopped"
  /** It reached that limit. */
  | "work"
  | "memory"
  | "output"
  | "files"
  | "processes"
  /** It needs what is not here, such as an interpreter or `numpy`. This says nothing about the student's work. */
  | "unavailable";

export interface ProgramError {
  /** Such as `NameError`, `SyntaxError` or `CompileError`. */
  readonly kind: string;
  readonly message: string;
  /** The innermost place in the program's own files, if there is one. */
  readonly file?: string | undefined;
  readonly line?: number | undefined;
}

export interface Ran {
  readonly ending: Ending;
  /** Whole sentences for a beginner, or for `unavailable` what to do. It is empty for `done` and `stopped`. */
  readonly reason: string;
  readonly stdout: string;
  readonly stderr: string;
  readonly exitCode?: number | undefined;
  readonly error?: ProgramError | undefined;
  /** How much of its limit it used. */
  readonly workSeconds: number;
}

/** A program that is ready to run any number of times. Each run starts from the same files. */
export interface Runner {
  readonly kind: SandboxKind;
  /** It rejects only with what a callback threw. In `wasm` it holds its thread, so a server calls it in a worker. */
  run(options?: RunOptions): Promise<Ran>;
}
