// The interface's own words, and the reader's language. The game's words are in `api/texts.ts`.

import { english, translations } from "virtual:messages";
import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { signal } from "@preact/signals";
import { fetchCode } from "../browser/network";
import { remembered } from "../browser/storage";
import { oriented, runsLeftward } from "./direction";
import "./scripts.css";

export const ENGLISH = "en";

/** Every language that has a folder of messages. */
export const languages = [ENGLISH, ...Object.keys(translations)];

const chosen = remembered<string | null>("language", null);
const fallback = bundleOf(ENGLISH, [english]);
const bundles = signal([fallback]);
/** The last language asked for, since an earlier one may arrive after it. */
let awaited = ENGLISH;

/** The reader's language. */
export const language = signal(ENGLISH);

/** Later sources override earlier ones. */
export function bundleOf(locale: string, sources: string[]): FluentBundle {
  const bundle = new FluentBundle(locale);
  for (const source of sources) {
    bundle.addResource(new FluentResource(source), { allowOverrides: true });
  }
  return bundle;
}

export async function chooseLanguage(code: string) {
  chosen.value = code;
  await loadLanguage();
}

/** Take up the language chosen on this device, or else the browser's. */
export async function loadLanguage() {
  const wanted = [chosen.value, ...navigator.languages.map((tag) => tag.split("-")[0])];
  const code = wanted.find((each) => each && languages.includes(each)) ?? ENGLISH;
  const load = translations[code];
  awaited = code;
  const sources = load ? [(await fetchCode(load)).default] : [];
  if (code !== awaited) return;
  bundles.value = [bundleOf(code, sources), fallback];
  language.value = code;
  document.documentElement.lang = code;
  document.documentElement.dir = runsLeftward(code) ? "rtl" : "ltr";
}

/** A message of `messages/LANGUAGE/*.ftl`. */
export function t(key: string, args?: Record<string, FluentVariable>): string {
  for (const bundle of bundles.value) {
    const pattern = bundle.getMessage(key)?.value;
    if (pattern) return fitted(bundle.formatPattern(pattern, args, []), localeOf(bundle));
  }
  // The browser tests fail on any error in the console.
  console.error(`No message named ${key}`);
  return key;
}

export const localeOf = (bundle: FluentBundle) => bundle.locales[0] ?? ENGLISH;

/** Words of any language, made safe to show on the reader's page. */
export function fitted(words: string, locale: string): string {
  return oriented(words, runsLeftward(locale), runsLeftward(language.value));
}

export function number(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(language.value, options);
}

export function list(items: string[], locale = language.value): string {
  return new Intl.ListFormat(locale).format(items);
}

/** Keeps a name from reordering the line around it. */
export function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}
