import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/**
 * Text as editors save it: UTF-8, or the UTF-16 of Notepad and PowerShell.
 * Version 1.0 promised to read UTF-16 with no BOM too, which shows in the zero beside its first letter.
 */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, bytes[1] === 0 ? "utf-16le" : bytes[0] === 0 ? "utf-16be" : "utf-8");
}
