/** Completion of what `town` and `visit` hold. */
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { TOWN_NAMES, VISIT_NAMES } from "../../../../shared/workshop/names.ts";

/** Each figure of the rules with its meaning. The build fills it in, which keeps their schema out of the page. */
declare const RULE_MEANINGS: Readonly<Record<string, string>>;

const NAMES = new Map(
  Object.entries<Readonly<Record<string, string>>>({ ...TOWN_NAMES, rules: RULE_MEANINGS, visit: VISIT_NAMES }),
);

export function townNames(spelled: (name: string) => string) {
  return (context: CompletionContext): CompletionResult | null => {
    const typed = context.matchBefore(/\w+\.\w*/);
    const [owner = ""] = typed?.text.split(".") ?? [];
    const names = NAMES.get(owner);
    if (!typed || !names || /Comment|^String/.test(syntaxTree(context.state).resolveInner(context.pos, -1).name)) {
      return null;
    }
    const options = Object.entries(names).map(([name, meaning]): Completion => {
      const [word = "", takes] = spelled(name).split(/[()]/);
      const apply = takes === "" ? `${word}()` : word;
      return { label: word, displayLabel: spelled(name), apply, detail: meaning };
    });
    return { from: typed.from + owner.length + 1, options, validFor: /^\w*$/ };
  };
}
