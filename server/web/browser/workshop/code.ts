/** The text of the open file, in CodeMirror. */
import * as completion from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { EditorState, Prec } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { ProgramFault } from "../../../../shared/protocol.ts";
import { find } from "../dom.ts";
import type { Draft } from "./draft.ts";
import { faultMarks, lineAt, setFaults } from "./faults.ts";
import { languageOf } from "./languages.ts";
import { changeIn } from "./merge.ts";

const STRAIGHT = new Map(Object.entries({ "‘": "'", "’": "'", "‚": "'", "“": '"', "”": '"', "„": '"' }));

/** CodeMirror writes its own style element, which the page's policy allows only with this. */
const NONCE = EditorView.cspNonce.of(find("style-nonce", HTMLMetaElement).content);

interface Shortcuts {
  run(): void;
  leave(): void;
}

/** As if typed, so that a bracket or a quote gets its partner. */
export function typeInto(view: EditorView, text: string): boolean {
  const { state } = view;
  const typed = { userEvent: "input.type", scrollIntoView: true };
  view.dispatch(completion.insertBracket(state, text) ?? state.update(state.replaceSelection(text), typed));
  return true;
}

/** Enter must end a line whose word is whole, and not turn `pass` into a variable called `passed`. */
function closeUnlessWanted(view: EditorView): boolean {
  const { state } = view;
  const { apply, label = "", detail } = completion.selectedCompletion(state) ?? {};
  const [word, { head }] = [typeof apply === "string" ? apply : label, state.selection.main];
  const isGuess = detail === undefined && completion.selectedCompletionIndex(state) === 0;
  if (isGuess || state.sliceDoc(head - word.length, head) === word) completion.closeCompletion(view);
  return false;
}

const bare = (text: string) => text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");

export class Code {
  readonly view = new EditorView({ extensions: NONCE });
  readonly #shortcuts: Shortcuts;
  /** Each file that has been open keeps its cursor and its undo history. */
  readonly #states = new Map<Draft, EditorState>();
  #draft: Draft | undefined;

  constructor(shortcuts: Shortcuts) {
    this.#shortcuts = shortcuts;
  }

  show(draft: Draft): void {
    const { view } = this;
    if (draft !== this.#draft) {
      if (this.#draft) this.#states.set(this.#draft, view.state);
      this.#draft = draft;
      view.setState(this.#states.get(draft) ?? this.#stateOf(draft));
    }
    const [old, text] = [view.state.doc.toString(), bare(draft.text)];
    // Only what differs is replaced, so that the cursor stays where the student is typing.
    if (text !== old) view.dispatch({ changes: changeIn(old, text) });
  }

  mark(faults: readonly ProgramFault[]): void {
    this.view.dispatch({ effects: setFaults.of(faults) });
  }

  reveal(line: number, takesCursor: boolean): void {
    const { to } = lineAt(this.view.state.doc, line);
    const effects = EditorView.scrollIntoView(to, { y: "center" });
    this.view.dispatch({ effects, ...(takesCursor && { selection: { anchor: to } }) });
    if (takesCursor) this.view.focus();
  }

  #stateOf(draft: Draft): EditorState {
    const press = (shortcut: keyof Shortcuts) => () => {
      this.#shortcuts[shortcut]();
      return true;
    };
    const extensions = [
      Prec.highest(keymap.of([{ key: "Enter", run: closeUnlessWanted }])),
      keymap.of([
        { key: "Mod-Enter", run: press("run") },
        { key: "Mod-s", run: () => Boolean(draft.save()) },
        { key: "Escape", run: press("leave") },
        { key: "Tab", run: (view) => completion.acceptCompletion(view) || indentMore(view), shift: indentLess },
        ...completion.closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      languageOf(draft),
      [lineNumbers(), highlightActiveLineGutter(), highlightSpecialChars(), syntaxHighlighting(classHighlighter)],
      [history(), indentOnInput(), bracketMatching(), completion.closeBrackets(), faultMarks],
      EditorView.lineWrapping,
      NONCE,
      EditorView.contentAttributes.of({ "aria-label": draft.name, "aria-describedby": "code-help", tabindex: "0" }),
      EditorView.inputHandler.of((view, _from, _to, text) => {
        const straight = STRAIGHT.get(text);
        return straight !== undefined && !view.composing && typeInto(view, straight);
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        const [old, text] = [draft.text, docChanged ? state.doc.toString() : undefined];
        if (text === undefined || text === bare(old)) return;
        // CodeMirror holds plain lines, and the file keeps its own mark and line ends.
        draft.type(
          (old.startsWith("\uFEFF") ? "\uFEFF" : "") + (old.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text),
        );
      }),
    ];
    return EditorState.create({ doc: bare(draft.text), extensions });
  }
}
