import { expect, test } from "vitest";
import { builtInBlueprint } from "../../../../server/blueprints.ts";
import { shapesOf } from "../../../../server/gateway/desk/shapes.ts";
import { jobsOf } from "../../../../server/world/commons/jobs/work.ts";
import { ANSWERS, homeWithSphinx } from "../../world/workshop/jobs/answers.ts";

const JOBS = jobsOf(builtInBlueprint());
const EASY = ["flowers", "bouquet", "haggle", "lawns", "feed", "boxes", "lease", "sphinx", "tally"];

function shapeOf(job, ending, text) {
  const starter = Object.entries(JOBS.find(({ name }) => name === job).starter).map(([end, own]) => [`a.${end}`, own]);
  return shapesOf([[`b.${ending}`, text]], starter)[0];
}

/** Renames every function, parameter and variable, and changes the comments, quotes, spacing and line ends. */
function disguised(text, ending) {
  const declared = /(?:def|function|const|let|for) (\w+)|^ *(\w+) = |(?:def|function) \w+\((\w+)/gm;
  const names = [...text.matchAll(declared)].map((found) => found.slice(1).join(""));
  const renamed = text.replaceAll(/(?<![.\w])\w+/g, (word) => (names.includes(word) ? `mön_${word}2` : word));
  const spaced = renamed.replaceAll(" = ", "=").replaceAll(/(?<!")"(\w+)"/g, "'$1'");
  return ending === "py"
    ? `"""My own work.\nIt's true."""\n${spaced.replaceAll("    ", "\t").replaceAll(/:$/gm, ":  # it's mine\r\n")}`
    : `/* It's\nmine */${spaced.replaceAll("const ", "let ").replaceAll(/;$/gm, " // it's mine\r")}`;
}

test.each(["py", "js"])("a disguised copy of a long answer has its shape, in %s", (ending) => {
  const shapes = ["chickens", "landscaper", "zuckerville", "fleet", "seasons"].map((job) => {
    const [answer, shape] = [ANSWERS[job][ending], shapeOf(job, ending, ANSWERS[job][ending])];
    expect(shape, job).not.toBeNull();
    expect(shapeOf(job, ending, disguised(answer, ending)), job).toBe(shape);
    expect(shapeOf(job, ending, `${answer}\nprint(1)`), job).not.toBe(shape);
    return shape;
  });
  expect(new Set(shapes).size).toBe(shapes.length);
});

test.each(["py", "js"])("no starter, and no right answer to an easy job, has a shape to share, in %s", (ending) => {
  expect(shapeOf("puzzle", "yaml", homeWithSphinx(ending))).toBeNull();
  for (const { name, starter } of JOBS) expect(shapeOf(name, ending, `${starter[ending]}\nx = 1`), name).toBeNull();
  for (const job of EASY) expect(shapeOf(job, ending, ANSWERS[job][ending]), job).toBeNull();
});
