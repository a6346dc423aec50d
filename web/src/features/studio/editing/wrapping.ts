// A long line wraps beneath its own indentation, so that the nesting can still be read.

import { Decoration, EditorView } from "@codemirror/view";

/** Deeper than this, a phone would have no room left for the words. */
const MOST_COLUMNS = 14;

const hangingIndents = EditorView.decorations.of(({ visibleRanges, state: { doc } }) => {
  const lines = [];
  for (const { from, to } of visibleRanges) {
    for (let number = doc.lineAt(from).number; number <= doc.lineAt(to).number; number++) {
      const line = doc.line(number);
      const columns = Math.min(line.text.search(/\S|$/) + 2, MOST_COLUMNS);
      const style = `padding-left: calc(${columns}ch + 6px); text-indent: -${columns}ch`;
      lines.push(Decoration.line({ attributes: { style } }).range(line.from));
    }
  }
  return Decoration.set(lines);
});

export const wrapping = [EditorView.lineWrapping, hangingIndents];
