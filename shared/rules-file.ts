import { LIMITS } from "./limits.ts";
import { makeRules, type Rules } from "./rules.ts";
import { plainText, reasonOf } from "./text.ts";

/** Text as editors save it: UTF-8, or the UTF-16 of Notepad and PowerShell, with or without a BOM. */
export function decodeText(bytes: Uint8Array): string {
  const little = bytes[0] === 0xff || bytes[1] === 0;
  const big = bytes[0] === 0xfe || bytes[0] === 0;
  return new TextDecoder(little ? "utf-16le" : big ? "utf-16be" : "utf-8").decode(bytes);
}

function parseJson(text: string): unknown {
  if (text.trim() === "") throw new Error('it is empty. Write JSON, such as {"grubCents": 10}.');
  if (/[“”]/.test(text)) throw new Error('it has curly quotes. JSON needs straight ones (").');
  if (/^\s*\/[/*]|[,\d"{]\s+\/[/*]/.test(text)) throw new Error("it has a comment, and JSON allows none.");
  if (/,\s*\}/.test(text)) throw new Error("it has a comma after its last figure. Take that out.");
  try {
    // No name or value holds a space, so the odd spaces that come with pasted text can safely go.
    return JSON.parse(text.replaceAll(/[^\S\r\n]/g, " "));
  } catch (error) {
    throw new Error(`it is not valid JSON (${plainText(reasonOf(error))}).`, { cause: error });
  }
}

/** `JSON.parse` would quietly keep the last of two, which may not be the one that the teacher just edited. */
function requireNoRepeats(text: string): void {
  const names: string[] = text.match(/"\w+"(?=\s*:)/g) ?? [];
  const repeated = names.find((name, i) => names.indexOf(name) < i);
  if (repeated) throw new Error(`${repeated} is given twice. Keep one.`);
}

export function parseRulesFile(bytes: Uint8Array): Rules {
  if (bytes.length > LIMITS.rulesFileBytes) throw new Error("it is larger than the limit of 64 KiB.");
  const text = decodeText(bytes);
  const changes = parseJson(text);
  if (typeof changes !== "object" || changes === null || Array.isArray(changes)) {
    throw new Error('it must hold one JSON object, such as {"grubCents": 10}.');
  }
  const rules = makeRules(changes);
  requireNoRepeats(text);
  return rules;
}

/** The caller brings `read`, which keeps this folder free of I/O. Throws one sentence that names the file. */
export function loadRules(path: string, read: (path: string) => Uint8Array): Rules {
  try {
    return parseRulesFile(read(path));
  } catch (error) {
    const reason = reasonOf(error).replace(/^ENOENT.*/, "there is no such file.");
    throw new Error(`Cannot use the rules file ${path}: ${reason}`, { cause: error });
  }
}
