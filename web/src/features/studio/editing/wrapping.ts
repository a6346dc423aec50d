// A long line wraps beneath its own indentation, so that the nesting can still be read.

import { Decoration, EditorView } from "@codemirror/view";

const MOST_COLUMNS = 14;
/** Deeper than this, a phone would have no room left for the words. */
const MOST_WIDTH = "14vw";

const hangingIndents = EditorView.decorations.of(({ visibleRanges, state: { doc } }) => {
  const lines = [];
  for (const { from, to } of visibleRanges) {
    for (let number = doc.lineAt(from).number; number <= doc.lineAt(to).number; number++) {
      const line = doc.line(number);
      const columns = Math.min(line.text.search(/\S|$/) + 2, MOST_COLUMNS);
      lines.push(Decoration.line({ class: `hang-${columns}` }).range(line.from));
    }
  }
  return Decoration.set(lines);
});

// The content security policy refuses style attributes. A browser that joins two lines would write
// one for `text-indent`, so the first row is pulled back by a margin.
const widths = EditorView.theme(
  Object.fromEntries(
    Array.from({ length: MOST_COLUMNS + 1 }, (_, columns) => [
      `.hang-${columns}`,
      {
        paddingLeft: `calc(min(${columns}ch, ${MOST_WIDTH}) + 6px)`,
        "&::before": { content: '""', marginLeft: `calc(-1 * min(${columns}ch, ${MOST_WIDTH}))` },
      },
    ]),
  ),
);

export const wrapping = [EditorView.lineWrapping, hangingIndents, widths];
