// What the setup schema allows at a place.

import type { Level } from "./place";

export interface Schema {
  $defs?: Record<string, Schema>;
  $ref?: string;
  anyOf?: Schema[];
  type?: string | string[];
  enum?: unknown[];
  const?: unknown;
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  description?: string;
  /** What its text names, such as `role`. */
  "x-names"?: string;
}

/** The forms that a schema allows, with no reference or choice left at their top. */
export function formsOf(root: Schema, schema: Schema, names = schema["x-names"]): Schema[] {
  const target = schema.$ref && root.$defs?.[schema.$ref.replace("#/$defs/", "")];
  if (target) return formsOf(root, target, names);
  if (!schema.anyOf || schema.properties) return [{ ...schema, "x-names": names }];
  return schema.anyOf.flatMap((form) => formsOf(root, form, form["x-names"] ?? names));
}

/** The key and the word that pick one part out of its family, such as `step` and `poll`. */
export function tagOf({ required, properties }: Schema): [key: string, word: string] | undefined {
  const key = required?.find((each) => properties?.[each]?.enum?.length === 1);
  return key ? [key, String(properties?.[key]?.enum?.[0])] : undefined;
}

/** Those that a mapping with these entries may still be. */
export function fitting(forms: Schema[], beside: Map<string, string>): Schema[] {
  return forms.filter((form) => {
    const tag = tagOf(form);
    return !tag || !beside.get(tag[0]) || beside.get(tag[0]) === tag[1];
  });
}

function inside(form: Schema, key: string | null): Schema | undefined {
  if (key === null) return form.items;
  if (form.properties && Object.hasOwn(form.properties, key)) return form.properties[key];
  return typeof form.additionalProperties === "object" ? form.additionalProperties : undefined;
}

export function formsAt(root: Schema, path: Level[]): Schema[] {
  let forms = [root];
  for (const { key, beside } of path) {
    forms = fitting(forms, beside).flatMap((form) => {
      const inner = inside(form, key);
      if (!inner) return [];
      // A part's name is explained by the part.
      const description = tagOf(form)?.[0] === key ? form.description : undefined;
      return formsOf(root, { ...inner, description }, inner["x-names"] ?? form["x-names"]);
    });
  }
  return forms;
}
