/** `require` and `import`, for the program's own files and a bundled node_modules. */
import path from "node:path";
import { BUILT_IN, noNetwork } from "./builtins.ts";
import { HOME, isFile, readText } from "./fs.ts";
import { evaluate, failure } from "./host.ts";

const NETWORK = /^(net|http|https|http2|dgram|dns|tls)$/;
const ENDINGS = ["", ".js", ".cjs", ".mjs", ".json", "/index.js"];

interface Module {
  readonly filename: string;
  exports: unknown;
}
type Wrapper = (this: unknown, ...args: unknown[]) => void;

const loaded = new Map<string, Module>();
let main: Module | undefined;

/** The file that a package's `exports` or `imports` gives for these conditions. */
function target(entry: unknown, conditions: readonly string[]): string | undefined {
  if (typeof entry !== "object" || entry === null) return typeof entry === "string" ? entry : undefined;
  return conditions.map((key) => target((entry as Record<string, unknown>)[key], conditions)).find(Boolean);
}

function manifestIn(folder: string): Record<string, unknown> {
  const file = `${folder}/package.json`;
  return isFile(file) ? (JSON.parse(readText(file)) as Record<string, unknown>) : {};
}

function fileAt(place: string): string | undefined {
  return ENDINGS.map((ending) => place + ending).find(isFile);
}

function fileOrPackageAt(place: string, how: string): string | undefined {
  const { exports, main: named } = manifestIn(place);
  const inner = target(exports, [".", how, "node", "default"]) ?? target(named, []);
  return (inner && fileAt(path.resolve(place, inner))) || fileAt(place);
}

/** A file's full path, or the name of a built-in module with `node:` before it. */
function resolve(importer: string, name: string, how: "require" | "import"): string {
  const bare = name.replace(/^(node:|file:\/\/)/, "");
  if (BUILT_IN.has(bare)) return `node:${bare}`;
  if (NETWORK.test(bare)) noNetwork();
  const isPath = /^[./]/.test(bare);
  for (let folder = path.dirname(path.resolve(HOME, importer)); folder !== "/"; folder = path.dirname(folder)) {
    const own = bare.startsWith("#") && target(manifestIn(folder).imports, [bare, how, "default"]);
    const file = fileOrPackageAt(path.resolve(folder, isPath || own ? "" : "node_modules", own || bare), how);
    if (file) return file;
    if (isPath) break;
  }
  throw failure("MODULE_NOT_FOUND", `Cannot find module '${name}'`);
}

export function resolveImport(importer: string, name: string): string {
  try {
    return resolve(importer, name, "import");
  } catch (error) {
    // None of the importer has run yet, so the stack does not show it.
    const line = (isFile(importer) ? readText(importer) : "").split("\n").findIndex((text) => text.includes(name)) + 1;
    throw Object.assign(error as Error, { stack: `    at ${importer}:${line}` });
  }
}

function sourceOf(file: string): string {
  return readText(file).replace(/^\uFEFF?(#!.*)?/, "");
}

/** Undefined for an ES module. As in Node, that is a file which has `import`, `export` or a bare `await`. */
function compile(file: string): Wrapper | undefined {
  if (file.endsWith(".mjs")) return undefined;
  const source = file.endsWith(".json") ? `module.exports = ${readText(file)}` : sourceOf(file);
  try {
    return evaluate(`(function (exports, require, module, __filename, __dirname) {${source}\n})`, file) as Wrapper;
  } catch (error) {
    // Read as a module, the file either works or gets an error that our wrapping has not moved.
    if (file === main?.filename || /^\s*(import|export)\b/m.test(source)) return undefined;
    throw error;
  }
}

function execute(module: Module, wrapper: Wrapper): unknown {
  const { filename, exports } = module;
  loaded.set(filename, module);
  try {
    wrapper.call(exports, exports, requireFrom(filename), module, filename, path.dirname(filename));
  } catch (error) {
    loaded.delete(filename);
    throw error;
  }
  return module.exports;
}

/** What a built-in module or a CommonJS file exports, in a list. The list is empty for an ES module. */
function load(file: string): unknown[] {
  if (file.startsWith("node:")) return [BUILT_IN.get(file.slice("node:".length))];
  if (loaded.has(file)) return [loaded.get(file)?.exports];
  const wrapper = compile(file);
  return wrapper ? [execute({ filename: file, exports: {} }, wrapper)] : [];
}

function requireFrom(importer: string) {
  function require(name: string): unknown {
    const exported = load(resolve(importer, name, "require"));
    if (exported.length > 0) return exported[0];
    throw failure("ERR_REQUIRE_ESM", `${name} uses import or export, so load it with import and not with require.`);
  }
  return Object.assign(require, { main, resolve: (name: string) => resolve(importer, name, "require") });
}

BUILT_IN.set("module", { createRequire: (url: string) => requireFrom(url.replace(/^file:\/\//, "")) });

/** What QuickJS is to read for an `import`. Anything but an ES module is run now, and its exports are listed. */
export function moduleSource(file: string): string {
  const exported = load(file);
  if (exported.length === 0) {
    const meta = { url: `file://${file}`, filename: file, dirname: path.dirname(file), main: file === main?.filename };
    return `Object.assign(import.meta, ${JSON.stringify(meta)});${sourceOf(file)}`;
  }
  const names = Object.keys(Object(exported[0]) as object).filter((name) => name !== "default");
  const each = names.map(
    (name, i) => `const _${i} = all[${JSON.stringify(name)}]; export { _${i} as ${JSON.stringify(name)} };`,
  );
  return `const all = globalThis[Symbol.for("require")](${JSON.stringify(file)}); export default all; ${each.join("")}`;
}

export function runMain(entry: string, crash: (error: unknown) => void): void {
  const filename = resolve(entry, path.resolve(HOME, entry), "require");
  main = { filename, exports: {} };
  const require = requireFrom(filename);
  // Beginners mix `require` and `import` in one file, and a global lets them.
  Object.assign(globalThis, { require, [Symbol.for("require")]: require });
  const wrapper = compile(filename);
  if (wrapper) execute(main, wrapper);
  else import(filename).catch(crash);
}
