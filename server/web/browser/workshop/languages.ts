/** Highlighting, indentation and completion, by a file's ending. */
import { autocompletion, type CompletionSource } from "@codemirror/autocomplete";
import * as js from "@codemirror/lang-javascript";
import * as py from "@codemirror/lang-python";
import { yaml } from "@codemirror/lang-yaml";
import { indentUnit } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { snakeCase } from "../../../../shared/workshop/names.ts";
import { townNames } from "./names.ts";
import { fieldNames, schemaOf, yamlIndent } from "./town-files.ts";

const completing = (...override: CompletionSource[]) => autocompletion({ override, icons: false });

export function languageOf({ name, text }: { name: string; text: string }): Extension {
  // Python refuses a mixture, so new lines are indented as the file's own are.
  const indent = (usual: string) => indentUnit.of(/^\t/m.test(text) ? "\t" : usual);
  if (name.endsWith(".py"))
    return [py.python(), indent("    "), completing(townNames(snakeCase), py.localCompletionSource)];
  if (name.endsWith(".js"))
    return [js.javascript(), indent("  "), completing(townNames(String), js.localCompletionSource)];
  const schema = schemaOf(name);
  return /\.ya?ml$/.test(name) ? [yaml(), yamlIndent, schema ? completing(fieldNames(schema)) : []] : [];
}
