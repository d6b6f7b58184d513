import { packagePath } from "../shared/node/package.ts";

/** The path of one of the files that are packed as they are, beside the compiled code. */
export function packedFile(name: string): string {
  return packagePath("marking/files", name);
}
