// Completion and help in the editor, from what the server says of the setup language.

import { autocompletion, type CompletionContext } from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { EditorView, hoverTooltip } from "@codemirror/view";
import { h, render } from "preact";
import { get } from "../../../api/http";
import type { Glossary } from "../../../api/protocol";
import { builtInSetups } from "../../../api/server";
import { Prose } from "../Prose";
import { type Help, helpAt, suggestionsAt, wordAt } from "./advice";
import { Names } from "./names";
import type { Schema } from "./schema";

const RESTING_MS = 250;

const fetched = new Map<string, Promise<unknown>>();

/** Editing goes on without what cannot be had, and it is asked for again when next needed. */
function once<Value>(key: string, load: () => Promise<Value>): Promise<Value | undefined> {
  if (!fetched.has(key)) {
    fetched.set(
      key,
      load().catch(() => void fetched.delete(key)),
    );
  }
  return fetched.get(key) as Promise<Value | undefined>;
}

async function loadSchema(): Promise<Schema> {
  const response = await fetch("/setup.schema.json");
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

async function languageOf(text: string): Promise<[Schema, Names, string]> {
  const schema = await once("/schema", loadSchema);
  const names = new Names(text, [...new Set(builtInSetups()?.map(({ ruleset }) => ruleset))]);
  const { ruleset } = names;
  const glossary =
    ruleset && (await once(ruleset, () => get<Glossary>(`/studio/glossary/${ruleset}`)));
  if (glossary) names.glossary = glossary;
  return [schema ?? {}, names, text];
}

function note(text: string): HTMLElement {
  const element = Object.assign(document.createElement("div"), { className: "note", lang: "en" });
  render(h(Prose, { text }), element);
  return element;
}

async function complete({ state, pos, explicit }: CompletionContext) {
  const text = state.doc.toString();
  const { from } = wordAt(text, pos);
  if (
    from === pos &&
    !explicit &&
    !/(:|: |[[{])$/.test(state.sliceDoc(Math.max(0, pos - 2), pos))
  ) {
    return null;
  }
  const options = suggestionsAt(...(await languageOf(text)), pos).map(({ about, ...option }) => ({
    ...option,
    info: about ? () => note(about) : undefined,
  }));
  return { from, options, validFor: /^[\w-]+$/ };
}

const hover = hoverTooltip(async ({ state }, at) => {
  const text = state.doc.toString();
  const { from, to } = wordAt(text, at);
  const help = from < to && helpAt(...(await languageOf(text)), at);
  return help
    ? { pos: from, end: to, above: true, create: () => ({ dom: note(help.about) }) }
    : null;
});

/** Neither a keyboard nor a finger can hover, so the word at the cursor is explained too. */
function helpAtCursor(onHelp: (help?: Help) => void): Extension {
  let timer: ReturnType<typeof setTimeout>;
  return EditorView.updateListener.of(({ selectionSet, docChanged, view }) => {
    if (!selectionSet && !docChanged) return;
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const { doc, selection } = view.state;
      onHelp(
        view.hasFocus
          ? helpAt(...(await languageOf(doc.toString())), selection.main.head)
          : undefined,
      );
    }, RESTING_MS);
  });
}

export function assistance(onHelp: (help?: Help) => void): Extension {
  const completion = autocompletion({
    override: [complete],
    icons: false,
    // A key's value is offered as soon as the key is in.
    activateOnCompletion: ({ apply, label }) => /: ?$/.test(String(apply ?? label)),
  });
  return [completion, hover, helpAtCursor(onHelp)];
}
