/** Marks a line that is at fault, with its sentence under it. A tooltip would be out of a finger's reach. */
import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView, WidgetType, type DecorationSet } from "@codemirror/view";
import type { ProgramFault } from "../../../../shared/protocol.ts";
import { element } from "../dom.ts";

class Sentence extends WidgetType {
  readonly #text: string;

  constructor(text: string) {
    super();
    this.#text = text;
  }

  toDOM(): HTMLElement {
    return element("div", "fault-sentence", this.#text);
  }
}

export const setFaults = StateEffect.define<readonly ProgramFault[]>();

/** A program that ends too soon is at fault on the line after its last. */
export const lineAt = (doc: Text, line: number) => doc.line(Math.max(1, Math.min(line, doc.lines)));

function marksOf(doc: Text, faults: readonly ProgramFault[]): DecorationSet {
  const marks = faults.flatMap(({ line, sentence }) => {
    if (line === undefined) return [];
    const { from, to } = lineAt(doc, line);
    return [
      Decoration.line({ class: "fault-line" }).range(from),
      Decoration.widget({ widget: new Sentence(sentence), block: true, side: 1 }).range(to),
    ];
  });
  return Decoration.set(marks, true);
}

/** A mark stays until its line is changed. */
export const faultMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, startState, newDoc }) {
    for (const effect of effects) if (effect.is(setFaults)) return marksOf(newDoc, effect.value);
    const isUntouched = (at: number) => {
      const { from, to } = startState.doc.lineAt(at);
      return !changes.touchesRange(from, to);
    };
    return marks.update({ filter: isUntouched }).map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});
