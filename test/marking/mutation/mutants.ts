/** Changes one operator, constant, statement or branch at a time. A `rule:` comment says what the lines below are for. */

const SWAPS = {
  "<": ["<=", ">="],
  "<=": ["<", ">"],
  ">": [">=", "<="],
  ">=": [">", "<", "=="],
  "==": ["!="],
  "!=": ["=="],
  "===": ["!=="],
  "+": ["-"],
  "-": ["+"],
  "*": ["+"],
  "**": ["*"],
  "/": ["*"],
  "//": ["/", "%"],
  "%": ["/"],
  "+=": ["-=", "="],
  "-=": ["+=", "="],
  "&&": ["||"],
  "||": ["&&"],
  "!": [""],
  and: ["or"],
  or: ["and"],
  not: [""],
  min: ["max"],
  max: ["min"],
  floor: ["ceil", "round"],
  ceil: ["floor"],
  True: ["False"],
  False: ["True"],
  break: ["continue"],
};
const TOKEN = /"[^"]*"|`[^`]*`|[\d.]*\d|\w+|[-=]>|\+\+|[-+*/%<>=!&|]+/g;

function replacementsOf(token, isPython) {
  if (/^\d+$/.test(token)) return [Number(token) + 1, Number(token) - 1].map(String);
  if (/^\d*\.\d+$/.test(token)) return [(Number(token) + 0.01).toFixed(2)];
  // A letter goes missing from the first word that is not a gap to be filled.
  if (/^["`]/.test(token)) return [token.replace(/(?<![{%\\\w.])([A-Za-z])[a-z](?![^{]*\})/, "$1")];
  if (token === "round") return [isPython ? "int" : "floor"];
  return Object.hasOwn(SWAPS, token) ? SWAPS[token] : [];
}

function* variantsOf(line, isPython) {
  for (const { 0: token, index } of line.matchAll(TOKEN)) {
    for (const other of replacementsOf(token, isPython))
      yield line.slice(0, index) + other + line.slice(index + token.length);
  }
  const branch = (isPython ? /^(\s*(?:el)?if ).*(:)$/ : /^(\s*if \().*?(\) (?:\{|[a-z].*;))$/).exec(line);
  for (const always of branch ? ["1", "0"] : []) yield `${branch[1]}${always}${branch[2]}`;
  const isStatement = isPython ? !line.endsWith(":") : /^\s*(?!const|let|else)\w.*;$/.test(line);
  if (isStatement) yield line.replace(/\S.*/, isPython ? "pass" : "");
}

export function mutantsOf(name, source) {
  const lines = source.split("\n");
  let rules = ["none"];
  return lines.flatMap((line, i) => {
    const comment = /^\s*(?:#|\/\/) (?:rule: (.*))?/.exec(line);
    rules = comment?.[1]?.split(" ") ?? rules;
    if (comment || rules[0] === "none") return [];
    return [...new Set(variantsOf(line, name.endsWith(".py")))]
      .filter((variant) => variant !== line)
      .map((variant) => ({
        name,
        // A branch that is always taken also takes the lines that are no command.
        rules: /if \(?1[:)]/.test(variant) ? [...rules, "unknown"] : rules,
        change: `${name}:${i + 1} ${line.trim()} => ${variant.trim()}`,
        text: lines.with(i, variant).join("\n"),
      }));
  });
}
