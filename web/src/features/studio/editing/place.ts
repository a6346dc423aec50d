// Where in a YAML document the cursor is.

import { yamlLanguage } from "@codemirror/lang-yaml";
import type { SyntaxNode } from "@lezer/common";

/** One step down from the top of the document. */
export interface Level {
  /** `null` for an item of a list. */
  key: string | null;
  /** What the keys of the same mapping have. One that holds more than a word has "". */
  beside: Map<string, string>;
}

export interface Place {
  /** The way to the value that is being written, or to the mapping whose key is. */
  path: Level[];
  /** A key can stand here, beside these. */
  keyBeside?: Map<string, string>;
  /** A value can stand here. */
  value: boolean;
  /** The key has its colon already. */
  hasColon: boolean;
}

const STAND_IN = "x";
const LINE_START = /^\s*(- +)*$/;

const parse = (text: string) => yamlLanguage.parser.parse(text);

function scalar(text: string, node?: SyntaxNode | null): string {
  if (!node?.name.endsWith("Literal")) return "";
  return text.slice(node.from, node.to).replace(/^["']|["']$/g, "");
}

const keyOf = (text: string, pair: SyntaxNode) => scalar(text, pair.getChild("Key")?.firstChild);

function entries(text: string, mapping: SyntaxNode | null, but?: SyntaxNode) {
  const pairs = (mapping?.getChildren("Pair") ?? []).filter(({ from }) => from !== but?.from);
  return new Map(pairs.map((pair) => [keyOf(text, pair), scalar(text, pair.lastChild)]));
}

function pathTo(text: string, node: SyntaxNode | null): Level[] {
  if (!node) return [];
  const outer = pathTo(text, node.parent);
  if (node.name === "Item") return [...outer, { key: null, beside: new Map() }];
  if (node.name !== "Pair") return outer;
  return [...outer, { key: keyOf(text, node), beside: entries(text, node.parent, node) }];
}

/** The place of the word from `from` to `to`, which may be empty. None in a comment. */
export function placeOf(written: string, from: number, to: number): Place | undefined {
  const before = written.slice(written.lastIndexOf("\n", from - 1) + 1, from);
  const hasColon = written[to] === ":";
  // Half-written text does not parse as what it will be, so it is read as if it were finished.
  const opensLine = !hasColon && LINE_START.test(before) && /^ *(\n|$)/.test(written.slice(to));
  const text = written.slice(0, from) + STAND_IN + (opensLine ? ":" : "") + written.slice(to);
  const node = parse(text).resolveInner(from, 1);
  if (node.name === "Comment") return undefined;
  const pair = node.parent?.name === "Key" ? node.parent.parent : null;
  if (!pair) return { path: pathTo(text, node), value: true, hasColon: false };
  return {
    path: pathTo(text, pair.parent),
    keyBeside: entries(text, pair.parent, pair),
    value: opensLine && before.includes("-"),
    hasColon,
  };
}

/** A key, its value where that is a word, and the kind of step or effect that it is a field of. */
export type Entry = [path: string, value: string, part: string];

/** Every key of the document. */
export function outline(text: string): Entry[] {
  const found: Entry[] = [];
  const parts: string[] = [];
  const keys: string[] = [];
  parse(text).iterate({
    enter({ name, node }) {
      if (name.endsWith("Mapping")) {
        const fields = entries(text, node);
        parts.push(fields.get("step") ?? fields.get("do") ?? "");
      }
      if (name !== "Pair") return;
      keys.push(keyOf(text, node));
      found.push([keys.join("/"), scalar(text, node.lastChild), parts.at(-1) ?? ""]);
    },
    leave({ name }) {
      if (name === "Pair") keys.pop();
      if (name.endsWith("Mapping")) parts.pop();
    },
  });
  return found;
}
