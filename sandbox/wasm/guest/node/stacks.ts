import { HOME } from "./fs.ts";

/** Our own files among the program's. */
export const hiddenFiles: string[] = [];

/** The lines of an error's stack that are in the program's own files. */
export function ownFrames(error: Error): string[] {
  const isOwn = (line: string) => line.includes(HOME) && !hiddenFiles.some((file) => line.includes(`${HOME}/${file}:`));
  return String(error.stack)
    .split("\n")
    .filter((line) => line.startsWith("    at ") && isOwn(line));
}

/** Node starts a stack with the error's name and message, and QuickJS does not. */
export function withHeading(value: unknown): unknown {
  if (value instanceof Error) value.stack = [`${value.name}: ${value.message}`, ...ownFrames(value)].join("\n");
  return value;
}
