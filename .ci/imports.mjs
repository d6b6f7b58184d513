// Holds the source's imports to one way. Run from the folder to check: node .ci/imports.mjs
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

const SOURCE = ["shared", "server", "client-cli", "marking", "sandbox"];

/** Each is: the files that it binds, what they may not import, and why. `$1` is the first group of the former. */
const RULES = [
  ["shared/", "(?!shared/)", "shared/ imports nothing else of ours"],
  ["(client-cli|marking)/", "server/", "a client imports nothing of the server"],
  ["sandbox/", "(?!sandbox/|shared/)", "the sandbox imports only itself and shared/"],
  ["marking/", "client-cli/", "marking knows nothing of what calls it"],
  ["server/", "client-cli/", "the server imports nothing of the terminal client"],
  ["server/world/", "(?!server/world/|shared/)", "the world imports only itself and shared/"],
  ["server/world/core/", "server/world/(?!core/)", "core/ imports no wing"],
  ["server/world/([^/]+)/", "server/world/(?!(core|commons|$1)/)", "a wing imports only core/ and commons/"],
  ["(?!server/world/(games/|modules\\.ts))", "server/world/games/", "only modules.ts imports a game. Use a slot"],
  ["server/world/games/([^/]+)/", "server/world/games/(?!$1/)", "a game imports no other game"],
  ["server/world/(life|classroom)/", "shared/(games|par)/", "a game's rules are part of the game. Use a slot"],
  ["server/(engine|gateway)/", "server/world/(?!core/)", "the engine and the gateway import only core/ of the world"],
  ["server/engine/", "server/(gateway|cli)/", "the engine knows nothing of what calls it"],
  ["server/store/", "server/(world|engine|gateway|cli)/", "the store knows only keys and values"],
  ["server/gateway/", "server/(store|cli)/", "the gateway reaches the store through the engine"],
  ["server/web/browser/", "server/(?!web/)", "a page imports nothing of the server"],
].map(([from, to, why]) => ({ from: new RegExp(`^${from}`), to, why }));

/** Types count too: a circle of types is as hard to read as any other. */
function importsOf(file) {
  const found = readFileSync(file, "utf8").matchAll(/\b(?:from|import)\s*\(?\s*["'](\.\.?\/[^"']+)["']/g);
  return [...found].map(([, path]) => ({ from: file, to: posix.join(posix.dirname(file), path) }));
}

function wrongWays({ from, to }) {
  const broken = RULES.find((rule) => {
    const match = rule.from.exec(from);
    return match && new RegExp(`^${rule.to.replace("$1", match[1])}`).test(to);
  });
  return broken ? [`${from} imports ${to}, but ${broken.why}.`] : [];
}

/** An import joins the two sibling folders where its paths part. A folder's loose files may import any way. */
function circles(imports) {
  const links = new Map();
  for (const each of imports) {
    const [from, to] = [each.from.split("/"), each.to.split("/")];
    const depth = from.findIndex((name, i) => name !== to[i]) + 1;
    if (depth === from.length || depth === to.length) continue;
    const [a, b] = [from, to].map((path) => path.slice(0, depth).join("/"));
    links.set(a, (links.get(a) ?? new Map()).set(b, each));
  }
  const [done, found] = [new Set(), []];
  function visit(folder, trail) {
    if (trail.includes(folder)) {
      const circle = [...trail.slice(trail.indexOf(folder)), folder];
      const steps = circle.slice(1).map((next, i) => links.get(circle[i]).get(next));
      const lines = steps.map(({ from, to }) => `\n  ${from} imports ${to}`);
      found.push(`A circle of folders: ${circle.join(" → ")}${lines.join("")}`);
    } else if (!done.has(folder)) {
      for (const next of links.get(folder)?.keys() ?? []) visit(next, [...trail, folder]);
      done.add(folder);
    }
  }
  for (const folder of links.keys()) visit(folder, []);
  return found;
}

const imports = SOURCE.filter((folder) => existsSync(folder))
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file.replaceAll("\\", "/")}`),
  )
  .filter((file) => /\.tsx?$/.test(file))
  .flatMap(importsOf);
const faults = [...imports.flatMap(wrongWays), ...circles(imports)];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
