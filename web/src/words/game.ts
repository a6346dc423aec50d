// The game's words: the engine's `Text` values, said from the server's catalogues.

import type { FluentBundle, FluentVariable } from "@fluent/bundle";
import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { get } from "../api/http";
import type { Catalogues, SeatName, Text } from "../api/protocol";
import { useLoaded } from "../ui/Lazy";
import { bundleOf, ENGLISH, isolate, language, list } from "./interface";

type Argument = NonNullable<Text["args"]>[string];

/** Where a charter's own wording takes an argument: `{seat}`. */
const GAP = /\{(\w+)\}/g;

/** Looks a key up in `wording`, then in each bundle. One found nowhere reads as its last words. */
export class Speaker {
  constructor(
    private readonly bundles: FluentBundle[],
    private readonly wording: Record<string, string> = {},
    private readonly names: readonly string[] = [],
  ) {}

  knows(key: string): boolean {
    return Object.hasOwn(this.wording, key) || this.bundles.some((each) => each.hasMessage(key));
  }

  say(text: Omit<Text, "type">): string {
    const keys = text.flavour ? [`${text.key}-${text.flavour}`, text.key] : [text.key];
    const own = keys.find((key) => Object.hasOwn(this.wording, key));
    const args = new Map(
      Object.entries(text.args ?? {}).map(([name, arg]) => [name, this.value(arg)]),
    );
    if (own) {
      const fill = (gap: string, name: string) =>
        args.has(name) ? isolate(String(args.get(name))) : gap;
      return (this.wording[own] ?? "").replace(GAP, fill);
    }
    for (const bundle of this.bundles) {
      const pattern = keys.map((key) => bundle.getMessage(key)?.value).find(Boolean);
      if (pattern) return bundle.formatPattern(pattern, Object.fromEntries(args), []);
    }
    return text.key.slice(text.key.indexOf("-") + 1).replaceAll("-", " ");
  }

  /** The name of a role, side, ability or the like, fit to stand alone. */
  term(kind: string, id: string): string {
    return capitalized(this.say({ key: `${kind}-${id}` }));
  }

  /** The first of these messages that exists. */
  first(...keys: string[]): string | undefined {
    const key = keys.find((each) => this.knows(each));
    return key && this.say({ key });
  }

  name(seat: number): string {
    return this.names[seat] ?? `#${seat + 1}`;
  }

  seats(seats: readonly number[]): string {
    return list(seats.map((seat) => isolate(this.name(seat))));
  }

  private value(argument: Argument): FluentVariable {
    if (typeof argument !== "object") return argument;
    if (!Array.isArray(argument)) return this.mention(argument);
    return list(argument.map((item) => isolate(this.mention(item))));
  }

  private mention(item: SeatName | Text): string {
    return "seat" in item ? this.name(item.seat) : this.say(item);
  }
}

export function capitalized(words: string): string {
  return words.replace(/^\u2068*\p{Ll}/u, (first) => first.toLocaleUpperCase(language.value));
}

const fetched = new Map<string, Promise<FluentBundle[]>>();

/** The reader's language, then English. Without a ruleset, only the common messages. */
export function loadBundles(ruleset?: string): Promise<FluentBundle[]> {
  const key = `${language.value}/${ruleset}`;
  let bundles = fetched.get(key);
  if (!bundles) {
    bundles = get<Catalogues>(`/catalogues/${language.value}`, { query: { ruleset } }).then(
      ({ language: spoken, sources }) =>
        sources.map((source, index) => bundleOf(index ? spoken : ENGLISH, [source])).reverse(),
    );
    fetched.set(key, bundles);
    bundles.catch(() => fetched.delete(key));
  }
  return bundles;
}

/** A speaker for one table, once its catalogues have come. `attempt` asks for them again. */
export function useSpeaker(
  ruleset: string | undefined,
  wording: Record<string, string> = {},
  names: readonly string[] = [],
  attempt = 0,
): Speaker | undefined {
  const { value } = useLoaded(() => loadBundles(ruleset), [ruleset, language.value, attempt]);
  return useMemo(
    () => value && new Speaker(value, wording, names),
    [value, JSON.stringify([wording, names])],
  );
}

export const Words = createContext(new Speaker([]));

export const useWords = () => useContext(Words);
