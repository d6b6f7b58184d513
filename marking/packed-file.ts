import { readFileSync } from "node:fs";
import { packagePath } from "../shared/node/package.ts";

const texts = new Map<string, string>();

/** One of the files that are packed as they are, beside the compiled code. */
export function packedText(name: string): string {
  const text = texts.get(name) ?? readFileSync(packagePath("marking/files", name), "utf8");
  texts.set(name, text);
  return text;
}
