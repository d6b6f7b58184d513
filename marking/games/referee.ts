/** What the marker must know about a game that a student's program plays on standard input and output. */

/** Both games' prompts look like `[7 $3] Command: `. */
export interface Prompt {
  readonly text: string;
  readonly time: number;
  readonly dollars: number;
}

/** What the program printed up to its next prompt. There is no prompt if it ended first. */
export interface Printed {
  readonly lines: readonly string[];
  readonly prompt: Prompt | undefined;
}

export interface Difference {
  /** The test that loses its mark. */
  readonly test: string;
  readonly expected: string;
  readonly got: string;
  readonly hint?: string | undefined;
}

/** Follows one game. It takes the program's word for its money, so that one slip is counted once. */
export interface Referee {
  opening(lines: readonly string[], prompt: Prompt): Difference[];
  /** `test` is the one to blame if the program ended here. `over` is true once the game may end. */
  step(line: string, before: Prompt, reply: Printed): { test: string; differences: Difference[]; over?: boolean };
  /** What `quit` must print, if anything. */
  readonly farewell?: string;
}

export interface Trial {
  readonly lines: readonly string[];
  /** Only this test is judged, and it fails if the program does not get through. */
  readonly only?: string;
  /** The game must come to its end within these lines. */
  readonly mustFinish?: boolean;
  /** It is played only while these tests are passing, since a slip in one of them would be blamed on another. */
  readonly needs?: readonly string[];
  /** Whatever goes wrong in it is this test's fault. */
  readonly blame?: string;
}

export interface Rulebook {
  readonly tests: readonly string[];
  /** Two lines that any program should take. */
  readonly warmUp: readonly string[];
  newReferee(): Referee;
  /** False for a game that the handout leaves open somewhere. */
  isFair(lines: readonly string[]): boolean;
  /** In the order that they are played. `failed` grows meanwhile. */
  trials(failed: ReadonlyMap<string, unknown>): Iterable<Trial>;
}

export function times(count: number, ...lines: string[]): string[] {
  return Array.from({ length: count }, () => lines).flat();
}

export function promptText(time: number, dollars: number): string {
  return `[${time} $${dollars}] Command:`;
}

/** The first line that differs, if any does. */
export function compareLines(
  test: string,
  expected: readonly string[],
  got: readonly string[],
  hint?: string,
): Difference[] {
  const at = (expected.length > got.length ? expected : got).findIndex((_, i) => expected[i] !== got[i]);
  if (at < 0) return [];
  const show = (lines: readonly string[]) => {
    const line = lines[at];
    if (line === undefined) return at === 0 ? "(no such line)" : `(no more, after ${at})`;
    return at === 0 ? line : `${line}  (as line ${at + 1})`;
  };
  return [{ test, expected: show(expected), got: show(got), hint }];
}

/** Compares one figure of a prompt, or both. */
export function comparePrompt(
  test: string,
  got: Prompt | undefined,
  wanted: Partial<Prompt>,
  hint?: string,
): Difference[] {
  if (!got) return [];
  const { time, dollars } = { ...got, ...wanted };
  if (time === got.time && dollars === got.dollars) return [];
  return [{ test, expected: promptText(time, dollars), got: got.text, hint }];
}
