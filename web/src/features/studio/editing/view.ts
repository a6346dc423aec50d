// CodeMirror, set up for setup files.

import { closeBrackets, closeBracketsKeymap, startCompletion } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
  redo,
  undo,
} from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching } from "@codemirror/language";
import { lintGutter, nextDiagnostic, setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment, EditorState, Transaction } from "@codemirror/state";
import {
  type Command,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import type { Problem } from "../../../api/protocol";
import type { Help } from "./advice";
import { assistance } from "./assistance";
import { theme } from "./theme";
import { wrapping } from "./wrapping";

/** What a phone's keyboard has no keys for. */
export const TOOLS: { name: string; icon: string; command: Command }[] = [
  { name: "undo", icon: "undo-2", command: undo },
  { name: "redo", icon: "redo-2", command: redo },
  { name: "outdent", icon: "list-indent-decrease", command: indentLess },
  { name: "indent", icon: "list-indent-increase", command: indentMore },
  { name: "suggest", icon: "lightbulb", command: startCompletion },
];

/** Marks a change that did not come from typing. */
const given = Annotation.define<true>();

// Left to itself, Chromium carries the selection's look over to what replaces it, as inline styles
// that the content security policy refuses.
const overtyping = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { from, to } = view.state.selection.main;
    if (inputType !== "insertText" || data === null || from === to) return false;
    const typing = () =>
      view.state.update(view.state.replaceSelection(data), {
        userEvent: "input.type",
        scrollIntoView: true,
      });
    const handlers = view.state.facet(EditorView.inputHandler);
    if (!handlers.some((handle) => handle(view, from, to, data, typing))) view.dispatch(typing());
    return true;
  },
});

interface Listeners {
  onEdit: (text: string) => void;
  onHelp: (help?: Help) => void;
}

export class SetupEditor {
  private readonly view: EditorView;
  private readonly labels = new Compartment();

  constructor(host: HTMLElement, doc: string, { onEdit, onHelp }: Listeners) {
    const edits = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((each) => each.annotation(given))) {
        onEdit(state.doc.toString());
      }
    });
    this.view = new EditorView({
      doc,
      // In a shadow root it builds its styles by script. In the page it would add a <style>,
      // which the content security policy refuses.
      parent: host.attachShadow({ mode: "open" }),
      extensions: [
        [yaml(), history(), closeBrackets(), bracketMatching(), assistance(onHelp)],
        [lineNumbers(), lintGutter(), highlightActiveLine(), wrapping, overtyping, theme],
        // Tab is left alone, so that it leads out of the editor.
        keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
        keymap.of([{ key: "F8", run: nextDiagnostic }]),
        this.labels.of([]),
        edits,
      ],
    });
  }

  label(name: string, description: string, suggestions: string) {
    const labels = [
      EditorView.contentAttributes.of({
        "aria-label": name,
        "aria-description": description,
        tabindex: "0",
      }),
      EditorState.phrases.of({ Completions: suggestions }),
    ];
    this.view.dispatch({ effects: this.labels.reconfigure(labels) });
  }

  /** Put another draft in place of this one, as one step that can be undone. */
  show(text: string) {
    const { state } = this.view;
    const insert = state.toText(text);
    if (insert.eq(state.doc)) return;
    const first = state.doc.length === 0;
    this.view.dispatch({
      changes: { from: 0, to: state.doc.length, insert },
      selection: { anchor: 0 },
      annotations: [given.of(true), isolateHistory.of("full"), Transaction.addToHistory.of(!first)],
    });
    this.view.scrollDOM.scrollTo(0, 0);
    this.mark([]);
  }

  mark(problems: Problem[]) {
    const marks = problems.flatMap(({ line, severity, message }) => {
      if (!line) return [];
      const { from, to, text } = this.line(line);
      return [{ from: from + Math.max(0, text.search(/\S/)), to, severity, message }];
    });
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  select(line: number) {
    const { from, to } = this.line(line);
    this.view.focus();
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
  }

  run(command: Command) {
    this.view.focus();
    command(this.view);
  }

  destroy() {
    this.view.destroy();
  }

  private line(number: number) {
    const { doc } = this.view.state;
    return doc.line(Math.min(number, doc.lines));
  }
}
