// What may be written at a place in a setup file, and what the word there means.

import type { Names } from "./names";
import { type Place, placeOf } from "./place";
import { fitting, formsAt, formsOf, type Schema, tagOf } from "./schema";

export interface Suggestion {
  label: string;
  /** What is typed for it, where that is more than the label. */
  apply?: string;
  about?: string;
}

export interface Help {
  word: string;
  about: string;
}

const CHANGED_STEP = /^define\/phases\/(night|day)\/change\/([^/]+)/;

/** The ends of the word at a position. */
export function wordAt(text: string, at: number): { from: number; to: number } {
  const line = text.slice(text.lastIndexOf("\n", at - 1) + 1, at);
  const head = /[\p{L}\p{N}_][\p{L}\p{N}_-]*$/u.exec(line.slice(-80))?.[0] ?? "";
  const tail = /^[\p{L}\p{N}_-]*/u.exec(text.slice(at))?.[0] ?? "";
  return { from: at - head.length, to: at + tail.length };
}

/** The fields under `change` are those of the step that is changed, as if it were written out. */
function withChangedStep(place: Place | undefined, names: Names): Place | undefined {
  const [, phase, name] = (place && CHANGED_STEP.exec(dotted(place))) || [];
  const [kind] = name ? names.of(`${phase}-step/${name}`) : [];
  if (!place || !kind) return place;
  const ofKind = (beside: Map<string, string>) => new Map([["step", kind], ...beside]);
  const [field, ...within] = place.path.slice(5);
  const path = [...place.path.slice(0, 3), { key: null, beside: new Map() }];
  if (field) path.push({ ...field, beside: ofKind(field.beside) }, ...within);
  else if (!place.keyBeside) return place;
  return {
    ...place,
    path,
    keyBeside: place.keyBeside && (field ? place.keyBeside : ofKind(place.keyBeside)),
  };
}

export function suggestionsAt(schema: Schema, names: Names, text: string, at: number) {
  const { from, to } = wordAt(text, at);
  const place = withChangedStep(placeOf(text, from, to), names);
  if (!place) return [];
  const term = /([\w-]+):$/.exec(text.slice(Math.max(0, from - 80), from))?.[1];
  const values = place.value ? valuesAt(schema, names, place, term) : [];
  const found = [...(term ? [] : keysAt(schema, names, place)), ...values];
  const byLabel = new Map<string, Suggestion>();
  for (const each of found) if (!byLabel.get(each.label)?.about) byLabel.set(each.label, each);
  return [...byLabel.values()];
}

export function helpAt(schema: Schema, names: Names, text: string, at: number): Help | undefined {
  const { from, to } = wordAt(text, at);
  const word = text.slice(from, to);
  const known = suggestionsAt(schema, names, text, at).find(({ label }) => label === word);
  if (known?.about) return { word, about: known.about };
  // Any other value is explained by its key.
  const place = withChangedStep(placeOf(text, from, to), names);
  if (!place || place.keyBeside) return undefined;
  const level = place.path.findLastIndex(({ key }) => key !== null);
  const { key, beside } = place.path[level] ?? {};
  if (!key || !beside) return undefined;
  const forms = fitting(formsAt(schema, place.path.slice(0, level)), beside);
  const about = forms.map((form) => noteOn(schema, form.properties?.[key])).find(Boolean);
  return about ? { word: key, about } : undefined;
}

const dotted = ({ path }: Place) => path.flatMap(({ key }) => key ?? []).join("/");

/** What a key means, and the words that it takes if they are few. */
function noteOn(root: Schema, field?: Schema): string | undefined {
  if (!field) return undefined;
  const forms = formsOf(root, field);
  const words = forms.some(tagOf) ? [] : forms.flatMap((form) => form.enum ?? []);
  const choices = words.length > 1 ? `(${words.map((word) => `\`${word}\``).join(", ")})` : "";
  return [field.description, choices].filter(Boolean).join(" ") || undefined;
}

function keysAt(root: Schema, names: Names, place: Place): Suggestion[] {
  const { keyBeside: beside, hasColon } = place;
  if (!beside) return [];
  const keys: Suggestion[] = names.at(dotted(place), "key").map((label) => ({ label }));
  for (const form of fitting(formsAt(root, place.path), beside)) {
    const [tag] = tagOf(form) ?? [];
    // A part's other keys depend on which part it is.
    if (tag && !beside.has(tag)) keys.push({ label: tag });
    else {
      for (const [label, field] of Object.entries(form.properties ?? {})) {
        keys.push({ label, about: noteOn(root, field) });
      }
    }
  }
  return keys
    .filter(({ label }) => !beside.has(label))
    .map((key) => (hasColon ? key : { ...key, apply: `${key.label}: ` }));
}

function valuesAt(root: Schema, names: Names, place: Place, term?: string): Suggestion[] {
  const forms = formsAt(root, place.path);
  const kinds = new Set(forms.flatMap((form) => form["x-names"] ?? []));
  const labelled = (labels: string[]) => labels.map((label) => ({ label }));
  if (term) return labelled([...kinds].some(isCondition) ? names.afterTerm(term) : []);
  const parts = new Map(forms.map((form) => [tagOf(form)?.[1], form.description]));
  const words = forms.flatMap((form) =>
    (form.type === "boolean" ? [true, false] : (form.enum ?? [])).map(String).map((label) => ({
      label,
      about: parts.get(label) ?? (form.enum?.length === 1 ? form.description : undefined),
    })),
  );
  const named = [...kinds].flatMap((kind) =>
    kind === "role-condition" ? [...names.of("category"), "role:", "side:"] : names.of(kind),
  );
  return [...words, ...labelled([...named, ...names.at(dotted(place), "value")])];
}

const isCondition = (kind: string) => kind.endsWith("condition");
