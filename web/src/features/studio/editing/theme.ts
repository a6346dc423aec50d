// The editor's looks. Its colours are those of whichever sky is up.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const underline = (tone: string) => ({
  backgroundImage: "none",
  textDecoration: `underline wavy ${tone}`,
  textUnderlineOffset: "0.2em",
});

const frame = EditorView.theme({
  "&": { height: "clamp(14rem, 55vh, 44rem)", color: "var(--ink)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": {
    borderRadius: "11px",
    background: "var(--sky-top)",
    fontFamily: "var(--font-code)",
    fontSize: "0.875rem",
    lineHeight: "1.55",
  },
  // Phones zoom in on any field whose text is smaller.
  "@media (pointer: coarse)": { ".cm-scroller": { fontSize: "1rem" } },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { border: "0", background: "var(--surface)", color: "var(--ink-soft)" },
  ".cm-activeLine": { background: "color-mix(in srgb, var(--ink) 6%, transparent)" },
  "&.cm-focused .cm-matchingBracket": { background: "var(--line)" },
  // The library draws its marks from data: addresses, which the content security policy refuses.
  ".cm-lintRange-error": underline("var(--danger)"),
  ".cm-lintRange-warning": underline("var(--accent)"),
  ".cm-gutter-lint": { width: "1em" },
  ".cm-gutter-lint .cm-gutterElement": { padding: "0.4em 0.1em" },
  ".cm-lint-marker": { width: "0.8em", height: "0.8em" },
  ".cm-lint-marker-error": { content: "normal", borderRadius: "50%", background: "var(--danger)" },
  ".cm-lint-marker-warning": {
    content: "normal",
    clipPath: "polygon(50% 0, 100% 100%, 0 100%)",
    background: "var(--accent)",
  },
  ".cm-tooltip": {
    maxWidth: "min(24rem, 90vw)",
    border: "1px solid var(--line)",
    borderRadius: "8px",
    background: "var(--surface-raised)",
    boxShadow: "var(--shadow)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--font-code)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "0.35rem 0.6rem" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": {
    background: "var(--accent)",
    color: "var(--on-accent)",
  },
  ".cm-tooltip.cm-completionInfo": { padding: "0" },
  // With no room beside the list, it would cover the suggestions.
  ".cm-completionInfo-left-narrow, .cm-completionInfo-right-narrow": { display: "none" },
  ".note": { padding: "0.4rem 0.6rem", fontSize: "0.9rem", whiteSpace: "normal" },
});

const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: "hsl(205 var(--tint))" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.comment, color: "var(--ink-soft)", fontStyle: "italic" },
  { tag: [tags.punctuation, tags.keyword, tags.labelName, tags.typeName], color: "var(--accent)" },
]);

export const theme = [frame, syntaxHighlighting(colours)];
