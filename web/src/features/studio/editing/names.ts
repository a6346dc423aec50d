// The names that a draft can use: its ruleset's, and those that it defines itself.

import type { Glossary } from "../../../api/protocol";
import { type Entry, outline } from "./place";

/** For a kind of name, the keys of a draft that make one. */
const DEFINED: Record<string, RegExp> = {
  role: /^define\/roles\/([^/]+)$/,
  side: /^define\/sides\/([^/]+)$/,
  group: /^define\/groups\/([^/]+)$/,
  category: /^define\/categories\/([^/]+)$/,
  condition: /^define\/(?:conditions|categories)\/([^/]+)$/,
};
/** For a kind of name, the keys of a draft whose value is one, after the kind of their part. */
const GIVEN: Record<string, RegExp> = {
  chosen: /^(?:poll|motion|candidacy) .*\/name$|\/(?:nominate|step_down)$/,
  mark: /\/(?:trait|passives)\/name$/,
  died: /^attack .*\/kind$/,
  window: /\/(?:window|abilities\/when)$|^moment .*\/name$/,
};
/** What follows the colon of a term, where its key is not the kind itself. */
const OF_TERM: Record<string, string> = { holds: "role", undealt: "role", usable: "window" };

/** Where a file takes names that its schema cannot list, by path. */
const AS_VALUE: [RegExp, string][] = [
  [/^ruleset$/, "ruleset"],
  [/^(default|(roles|secondary)\/\d+|sets\/[^/]+|define\/roles\/[^/]+\/like)$/, "role"],
  [/^define\/roles\/.*\/categories$/, "category"],
  [/^define\/phases\/(night|day)\/remove$/, "$1-step"],
  [/^define\/.*\/stage$/, "stage"],
  [/^define\/.*\/(when|window)$/, "window"],
  [/^define\/phases\/.*\/from$/, "chosen"],
  [/^(options\/[^/]+)$/, "$1"],
];
const AS_KEY: [RegExp, string][] = [
  [/^options$/, "option"],
  [/^(sets\/[^/]+|eligible)$/, "role"],
  [/^define\/phases\/(night|day)\/(change|replace|before|after)$/, "$1-step"],
];

export class Names {
  private readonly keys: Entry[];
  glossary: Glossary = { names: {}, options: {} };

  constructor(
    text: string,
    private readonly rulesets: string[],
  ) {
    this.keys = outline(text);
  }

  get ruleset(): string | undefined {
    return this.rulesets.find((each) => each === this.valueOf("ruleset").toLowerCase());
  }

  at(path: string, as: "key" | "value"): string[] {
    const found = (as === "key" ? AS_KEY : AS_VALUE).find(([where]) => where.test(path));
    return found ? this.of(path.replace(...found)) : [];
  }

  afterTerm(key: string): string[] {
    return [
      ...this.of(Object.hasOwn(OF_TERM, key) ? `${OF_TERM[key]}` : key),
      ...this.of(`options/${key}`),
    ];
  }

  of(kind: string): string[] {
    const { names, options } = this.glossary;
    if (kind === "ruleset") return this.rulesets;
    if (kind === "option") return Object.keys(options);
    if (kind.startsWith("options/")) return listed(options, kind.slice("options/".length));
    if (Object.hasOwn(GIVEN, kind)) {
      const own = this.keys.filter(
        ([path, name, part]) => name && GIVEN[kind]?.test(`${part} ${path}`),
      );
      return [...own.map(([, name]) => name), ...listed(names, kind)];
    }
    const defining = Object.hasOwn(DEFINED, kind) ? DEFINED[kind] : undefined;
    const own = this.keys.flatMap(([path]) => defining?.exec(path)?.[1] ?? []);
    const dropped =
      defining && kind !== "condition" && this.valueOf("define/standalone") === "true";
    return [...own, ...(dropped ? [] : listed(names, kind))];
  }

  private valueOf(wanted: string): string {
    return this.keys.find(([path]) => path === wanted)?.[1] ?? "";
  }
}

function listed(lists: Record<string, string[]>, key: string): string[] {
  return (Object.hasOwn(lists, key) && lists[key]) || [];
}
