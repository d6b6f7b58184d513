import { fileURLToPath } from "node:url";

/** The path of one of the files that are packed as they are, beside the compiled code. */
export function packedFile(name: string): string {
  return fileURLToPath(new URL(`client-cli/homework/files/${name}`, import.meta.resolve("zuckerville/package.json")));
}
