import { type Signal, signal } from "@preact/signals";

const PREFIX = "duskmoot.1.";
const kept = new Map<string, Signal>();

export interface StorageOptions {
  /** Another tab of the browser starts from it, but never changes it under the reader's eyes. */
  perTab?: boolean;
  /** With `perTab`: going back to the initial value in one tab does so in all. */
  resetsTogether?: boolean;
}

/** A value that this device keeps across reloads and shares between its tabs. */
export function remembered<Value>(
  name: string,
  initial: Value,
  { perTab, resetsTogether }: StorageOptions = {},
): Signal<Value> {
  const key = PREFIX + name;
  const known = kept.get(key);
  if (known) return known;
  const isReset = () => resetsTogether && read("localStorage", key) === undefined;
  const own = perTab && !isReset() ? read("sessionStorage", key) : undefined;
  const value = signal((own === undefined ? read("localStorage", key) : own) ?? initial);
  let stored = value.peek();
  // Writing back what another tab has stored could undo what it stored next.
  value.subscribe((now) => {
    if (now !== stored) write("localStorage", key, now === initial ? null : JSON.stringify(now));
    if (perTab) write("sessionStorage", key, JSON.stringify(now));
    stored = now;
  });
  addEventListener("storage", (event) => {
    if (event.key !== key || (perTab && !(resetsTogether && event.newValue === null))) return;
    stored = perTab ? initial : (read("localStorage", key) ?? initial);
    value.value = stored;
  });
  kept.set(key, value);
  return value as Signal<Value>;
}

// Where storage is refused or full, values last as long as the page.

/** The names of all that is stored. */
export function rememberedNames(): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

export function forget(name: string) {
  write("localStorage", PREFIX + name, null);
  write("sessionStorage", PREFIX + name, null);
}

type Store = "localStorage" | "sessionStorage";

function read(store: Store, key: string): unknown {
  try {
    return JSON.parse(window[store].getItem(key) ?? "");
  } catch {
    return undefined;
  }
}

function write(store: Store, key: string, json: string | null) {
  try {
    if (json === null) window[store].removeItem(key);
    else window[store].setItem(key, json);
  } catch {}
}
