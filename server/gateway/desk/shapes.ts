/** A program's shape is what is left of it without its names, comments, spacing, texts and figures. */
import { createHash } from "node:crypto";
import type { NamedFiles } from "../../../shared/setwork.ts";

/** The right answers to an easy job have fewer different runs of tokens than this, so sharing a shape means nothing. */
const LEAST_RUNS = 55;
const RUN = 4;

const KEYWORDS = new Set(
  `and as break case catch class continue def default del do elif else except finally for from function global if import
  in is lambda new not of or pass raise return self switch this throw try typeof while with yield`.split(/\s+/),
);

// Whatever opens a text or a comment always matches, so an unclosed one cannot make the search quadratic.
const QUOTED = /"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?/.source;
const CODE = /(?<figure>\d[\w.]*)|(?<name>[\p{L}_$][\p{L}\p{M}\p{N}_$]*)|\S/u.source;
const PYTHON = new RegExp(
  `(?<skipped>#.*|;|\\\\$|[a-z]{0,2}(?<fence>"""|''')[^]*?(?:\\k<fence>|(?![^])))|(?<text>[rbf]{0,2}(?:${QUOTED}))|${CODE}`,
  "gmu",
);
const JAVASCRIPT = new RegExp(
  `(?<skipped>//.*|/\\*[^]*?(?:\\*/|$)|[;{}]|,(?=\\s*[)\\]}])|(?:const|let|var)\\b)|(?<text>\`[^\`]*\`?|${QUOTED})|${CODE}`,
  "gu",
);

function tokensOf(file: string, text: string): string[] {
  const tokens: string[] = [];
  for (const { 0: token, groups = {} } of text.matchAll(file.endsWith(".py") ? PYTHON : JAVASCRIPT)) {
    if (groups.skipped) continue;
    // The fields of `town` are not the student's to rename.
    const isFixed = KEYWORDS.has(token) || (tokens.at(-1) === "." && !KEYWORDS.has(tokens.at(-2) ?? ""));
    tokens.push(groups.text ? '"' : groups.figure ? "0" : groups.name && !isFixed ? "_" : token);
  }
  return tokens;
}

const runsOf = (tokens: readonly string[]) => tokens.slice(RUN - 1).map((_, i) => tokens.slice(i, i + RUN).join(" "));

/** A hash for each file, or null for one that adds too little to the job's starter. */
export function shapesOf(files: NamedFiles, starter: NamedFiles): (string | null)[] {
  const given = new Set(starter.flatMap((file) => runsOf(tokensOf(...file))));
  return files.map((file) => {
    const tokens = tokensOf(...file);
    const own = new Set(runsOf(tokens).filter((run) => !given.has(run)));
    return own.size < LEAST_RUNS ? null : createHash("sha256").update(tokens.join(" ")).digest("base64");
  });
}
