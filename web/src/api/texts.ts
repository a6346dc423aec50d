// The game's words: the engine's `Text` values, said from the server's catalogues.

import type { FluentBundle, FluentVariable } from "@fluent/bundle";
import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { beginsLeftward, oriented, runsLeftward } from "../i18n/direction";
import { bundleOf, ENGLISH, fitted, isolate, language, list, localeOf } from "../i18n/interface";
import { useLoaded } from "../ui/Lazy";
import { get } from "./http";
import type { Catalogues, SeatName, Text } from "./protocol";

type Argument = NonNullable<Text["args"]>[string];

/** Where a charter's own wording takes an argument: `{seat}`. */
const GAP = /\{(\w+)\}/g;
/** A modified role is worded by the messages of its parts: `{modifier-X} {role-Y}`. */
const REFERENCE = /\{((?:role|modifier|about|house)-[^{}]+)\}/g;
const MOST_REFERENCES = 8;
/** Of one gap, or a sentence could grow to a thousand times its size. */
const MOST_REPEATS = 3;
/** Of a text within a text. A forged record could nest them so that each is twice the last. */
const LONGEST_PART = 100_000;

const NUMBERED = "seat-by-number";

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
    if (own) return this.filled(this.withReferences(own), text.args);
    // A flavoured message in English comes before the general one in the reader's language.
    for (const key of keys) {
      for (const bundle of this.bundles) {
        const pattern = bundle.getMessage(key)?.value;
        if (!pattern) continue;
        const locale = localeOf(bundle);
        return fitted(bundle.formatPattern(pattern, this.values(text.args, locale), []), locale);
      }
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

  /** The game has a message that puts a seat's number before its name. */
  get callsByNumber(): boolean {
    return this.knows(NUMBERED);
  }

  name(seat: number, name = this.bareName(seat)): string {
    return this.callsByNumber
      ? this.say({ key: NUMBERED, args: { number: seat + 1, name } })
      : name;
  }

  bareName(seat: number): string {
    return this.names[seat] ?? `#${seat + 1}`;
  }

  /** The same speaker, for a time at which the seats had these names. */
  calling(names?: readonly string[] | null): Speaker {
    return names?.length ? new Speaker(this.bundles, this.wording, names) : this;
  }

  seats(seats: readonly number[]): string {
    return list(seats.map((seat) => isolate(this.name(seat))));
  }

  private withReferences(key: string): string {
    const plain = this.wording[key] ?? "";
    if (!/^(role|about|house)-/.test(key)) return plain;
    let left = MOST_REFERENCES;
    const said = plain.replace(REFERENCE, (whole, part: string) => {
      if (left-- <= 0) return whole;
      if (Object.hasOwn(this.wording, part)) return this.wording[part] ?? "";
      return /^(about|house)-/.test(part) && !this.knows(part) ? "" : this.say({ key: part });
    });
    return said.trim();
  }

  /** A designer's sentence is plain text, in whatever language they wrote it. */
  private filled(plain: string, args: Text["args"]): string {
    const values = this.values(args, language.value);
    const filled = new Map<string, number>();
    const words = plain.replace(GAP, (gap, name: string) => {
      const times = (filled.get(name) ?? 0) + 1;
      filled.set(name, times);
      return Object.hasOwn(values, name) && times <= MOST_REPEATS
        ? isolate(String(values[name]))
        : gap;
    });
    return oriented(words, beginsLeftward(plain.replace(GAP, "")), runsLeftward(language.value));
  }

  private values(args: Text["args"], locale: string): Record<string, FluentVariable> {
    const entries = Object.entries(args ?? {});
    return Object.fromEntries(entries.map(([name, arg]) => [name, this.value(arg, locale)]));
  }

  private value(argument: Argument, locale: string): FluentVariable {
    if (typeof argument !== "object") return argument;
    if (!Array.isArray(argument)) return this.mention(argument);
    return list(
      argument.map((item) => isolate(this.mention(item))),
      locale,
    );
  }

  private mention(item: SeatName | Text): string {
    return "seat" in item
      ? this.name(item.seat, item.name ?? undefined)
      : this.say(item).slice(0, LONGEST_PART);
  }
}

export function capitalized(words: string): string {
  return words.replace(/^\p{Cf}*\p{Ll}/u, (first) => first.toLocaleUpperCase(language.value));
}

const fetched = new Map<string, Promise<FluentBundle[]>>();

/** The reader's language, then English. Without a ruleset, only the common messages. */
export function loadBundles(ruleset?: string): Promise<FluentBundle[]> {
  const key = `${language.value}/${ruleset}`;
  let bundles = fetched.get(key);
  if (!bundles) {
    bundles = get<Catalogues>(`/catalogues/${language.value}`, {
      query: { ruleset, lean: "true" },
    }).then(({ language: spoken, sources }) =>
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
