import { decodeText } from "../shared/decode-text.ts";
import { Unavailable } from "./outcome.ts";
import type { Program } from "./types.ts";

export type FileBytes = ReadonlyMap<string, Uint8Array>;

const SOURCE = /^(?!(.*\/)?node_modules\/).*\.(py|[cm]?js|java)$/i;
const NAMES_ITS_ENCODING = /^(.*\r?\n)?[ \t]*#.*coding[:=]/;

/** Interpreters read UTF-8, and Windows editors also save UTF-16, or comments in a local code page. */
function readable(path: string, content: Uint8Array | string): Uint8Array {
  if (typeof content === "string") return Buffer.from(content);
  const start = Buffer.from(content.subarray(0, 400)).toString("latin1");
  if (!SOURCE.test(path) || NAMES_ITS_ENCODING.test(start)) return content;
  return Buffer.from(decodeText(content));
}

/** All that a program finds in its folder. */
export function filesOf({ files, drivers = new Map() }: Program): FileBytes {
  const all = new Map([...files, ...drivers].map(([path, content]) => [path, readable(path, content)]));
  for (const path of all.keys()) {
    const parts = path.split("/");
    const leadsOut = path.split(/[\\/]/).some((part) => /^\.{0,2}$|\0/.test(part));
    if (leadsOut || parts.some((_, i) => all.has(parts.slice(0, i).join("/"))))
      throw new Unavailable(`${JSON.stringify(path)} is not a path that a file in the program's folder can have.`);
  }
  return all;
}
