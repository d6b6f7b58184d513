import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Any text file that a user saved: UTF-8, or UTF-16 if its BOM says so, as Notepad's and PowerShell's do. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
