import { openModules } from "../../core/closed.ts";
import type { WorldReader } from "../../core/module.ts";

/** The glossary's own spelling of a noun, which may be typed in the singular or the plural. */
export function glossaryWord(reader: WorldReader, word: string): string | undefined {
  const modules = openModules(reader, "glossary");
  return [word, `${word}s`, word.replace(/s$/, "")].find((each) =>
    modules.some(({ glossary = {} }) => Object.hasOwn(glossary, each)),
  );
}

/** What every module has to say of a noun. */
export function glossaryLines(reader: WorldReader, word: string): string[] {
  return openModules(reader, "glossary").flatMap(({ glossary = {} }) =>
    Object.hasOwn(glossary, word) ? (glossary[word]?.(reader) ?? []) : [],
  );
}
