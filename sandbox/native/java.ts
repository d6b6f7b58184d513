/** `java Main.java` compiles on every run, and sees only that file. This compiles all the files, once. */
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, posix } from "node:path";
import { programName } from "../command.ts";
import type { FileBytes } from "../files.ts";
import type { Limits } from "../types.ts";

const CLASSES = ".classes";
const QUICK_START = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
const PUBLIC_TYPE = /^public\s+(?:(?:final|abstract)\s+)*(?:class|interface|enum|record)\s+(\w+)/m;

export const COMPILER_LIMITS: Partial<Limits> = { workSeconds: 60, memoryBytes: 512 * 2 ** 20 };

export function isJavaSource([program = "", entry = ""]: readonly string[]): boolean {
  return programName(program) === "java" && entry.endsWith(".java");
}

/** The compiler wants a public class in a file of its name, which a download may have changed. */
export function compilerName(path: string, files: FileBytes): string {
  const name = path.endsWith(".java") && PUBLIC_TYPE.exec(Buffer.from(files.get(path) ?? []).toString())?.[1];
  const wanted = name ? posix.join(posix.dirname(path), `${name}.java`) : path;
  return files.has(wanted) ? path : wanted;
}

export function compilerArgs(files: FileBytes): string[] {
  const sources = [...files.keys()].filter((path) => path.endsWith(".java")).map((path) => `./${path}`);
  const flags = [...QUICK_START, "-Xmx256m"].map((flag) => `-J${flag}`);
  return [...flags, "-proc:none", "-nowarn", "-encoding", "UTF-8", "-d", CLASSES, ...sources];
}

/** What was compiled in `folder`, and the class to run: one from the entry's file, with a `main` if any has. */
export function compiled(folder: string, entry: string): { classes: FileBytes; mainClass: string } {
  const paths = readdirSync(join(folder, CLASSES), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".class"))
    .map((path) => path.replaceAll("\\", "/"));
  const classes = new Map(paths.map((path) => [`${CLASSES}/${path}`, readFileSync(join(folder, CLASSES, path))]));
  // A class file holds the names of its methods and of its source, each after its length.
  const has = (path: string, name: string) =>
    Number(classes.get(`${CLASSES}/${path}`)?.includes(`${String.fromCharCode(0, name.length)}${name}`));
  const rank = (path: string) =>
    4 * has(path, "main") +
    2 * has(path, basename(entry)) +
    Number(basename(path, ".class") === basename(entry, ".java"));
  const [best = ""] = paths.toSorted((a, b) => rank(b) - rank(a));
  return { classes, mainClass: best.replace(/\.class$/, "").replaceAll("/", ".") };
}

export function javaArgs(mainClass: string, { memoryBytes }: Limits): string[] {
  return [
    ...QUICK_START,
    `-Xmx${Math.ceil(memoryBytes / 2 ** 20)}m`,
    "-Dfile.encoding=UTF-8",
    "-cp",
    CLASSES,
    mainClass,
  ];
}
