/** Completion and indentation in home.yaml and town.yaml. */
import type { CompletionSource } from "@codemirror/autocomplete";
import { indentService } from "@codemirror/language";
import { fieldsAt, indentOf, type Shape } from "./fields.ts";

/** By file name. The build fills it in from the reader's own schemas. */
declare const TOWN_FILE_SCHEMAS: Readonly<Record<string, Shape>>;

export const schemaOf = (name: string) => TOWN_FILE_SCHEMAS[name.toLowerCase()];

export function fieldNames(schema: Shape): CompletionSource {
  return (context) => {
    const { state, pos, explicit } = context;
    const from = context.matchBefore(/\w+/)?.from ?? pos;
    const line = state.doc.lineAt(pos);
    if ((from === pos && !explicit) || /^\w/.test(state.sliceDoc(pos, line.to))) return null;
    const hasColon = state.sliceDoc(pos, pos + 1) === ":";
    const nextLine = `\n${" ".repeat(from - line.from + 2)}`;
    const options = fieldsAt(schema, state.sliceDoc(0, from), state.sliceDoc(pos)).map(({ name, meaning, opens }) => ({
      label: name,
      detail: meaning,
      apply: hasColon ? name : `${name}:${opens ? nextLine : " "}`,
    }));
    return { from, options, validFor: /^\w*$/ };
  };
}

/** A new line goes under a name that has nothing after its colon, and otherwise beside the last. */
export const yamlIndent = indentService.of((context, pos) => {
  const { text } = context.lineAt(pos, -1);
  if (context.simulatedBreak === null) return undefined;
  return indentOf(text) + (/^[^#]*:\s*([[{|>]\s*)?$/.test(text) ? 2 : 0);
});
