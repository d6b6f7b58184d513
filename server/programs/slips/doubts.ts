/** What is often a slip, and may not be. It never costs a mark, and is only the hint for an answer that was wrong. */
import type { ProgramFault } from "../../../shared/protocol.ts";
import type { Code } from "../../../shared/workshop/days.ts";
import { Scene, type Statement } from "./scene.ts";
import { silentSlipIn } from "./silent.ts";

function returnsInLoop({ text, under }: Statement): string | undefined {
  if (!/^\s*return\b/.test(text) || !/^\s*(?:for|while)\b(?! ?\(?true)/i.test(under)) return undefined;
  return "This return is inside the loop, and so ends it on its first turn. Move it to after the loop.";
}

function dropsValue({ text, standsAlone }: Statement): string | undefined {
  const [, sum, name] = /^\s*(([a-z_]\w*) ?(?:[-+*/]|==) ?[\w.]+);?$/i.exec(text) ?? [];
  if (!sum || !standsAlone || name === "return") return undefined;
  const mended = sum.includes("==") ? sum.replace("==", "=") : `${name} = ${sum}`;
  return `This line works out a value, and does not keep it. Write: ${mended}`;
}

function loopsOverPlaces({ text }: Statement, scene: Scene): string | undefined {
  const [, name, list] = /\bfor ?\((?:\w+ )?(\w+) in (\w+)\)/.exec(text) ?? [];
  if (scene.isPython || !name || scene.subscripts.has(name)) return undefined;
  return `In JavaScript, in gives the places 0, 1, 2. For what the list holds, write: ${name} of ${list}`;
}

function dividesByComment({ line }: Statement, scene: Scene): string | undefined {
  const [, by] = /[\w)] ?\/\/ ?(\w+)\)?;?\s*$/.exec(scene.asTyped(line)) ?? [];
  if (scene.isPython || !by || !(/^\d/.test(by) || scene.words.has(by))) return undefined;
  return "In JavaScript, // starts a comment. To divide and round down, write: Math.floor(a / b)";
}

export function doubtIn(code: Code): ProgramFault | undefined {
  const scene = new Scene(code);
  for (const statement of scene.statements()) {
    for (const doubt of [returnsInLoop, dropsValue, loopsOverPlaces, dividesByComment]) {
      const sentence = doubt(statement, scene);
      if (sentence) return scene.fault({ line: statement.line, sentence });
    }
  }
  return silentSlipIn(scene);
}
