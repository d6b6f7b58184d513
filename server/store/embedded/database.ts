/** Opening a LevelDB safely, and reading its errors. */
import { existsSync, readdirSync } from "node:fs";
import { ClassicLevel } from "classic-level";
import { reasonOf } from "../../../shared/text.ts";

export async function openDatabase(path: string): Promise<ClassicLevel> {
  // Without its CURRENT file LevelDB would start afresh, and delete the data files as leftovers.
  const holdsData = existsSync(path) && readdirSync(path).some((file) => /\.(ldb|log)$/.test(file));
  // Uncompressed, the files can be searched, so anyone can check that an erased name is gone.
  const level = new ClassicLevel(path, { createIfMissing: !holdsData, compression: false });
  await level.open().catch((error: unknown) => {
    throw error instanceof Error && error.cause instanceof Error ? error.cause : error;
  });
  return level;
}

export function isLocked(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === "LEVEL_LOCKED";
}

/** As opposed to a full disk or a missing permission, where the files are fine and waiting may help. */
export function isDamage(error: unknown): boolean {
  return /^Corruption|^NotFound|Invalid argument|No such file|cannot find the/.test(reasonOf(error));
}

export function isFullDisk(error: unknown): boolean {
  return /No space left|not enough space|quota exceeded|File too large/i.test(reasonOf(error));
}

/** Rewrites the files without the values that were replaced or deleted. If it fails, it does not say so. */
export function compact(level: ClassicLevel): Promise<void> {
  return level.compactRange("", "\u{10ffff}");
}
