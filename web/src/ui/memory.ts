import { type Signal, signal } from "@preact/signals";

const kept = new Map<string, Signal>();

/** A value that this device keeps across reloads and shares between its tabs. */
export function remembered<Value>(name: string, initial: Value): Signal<Value> {
  const key = `duskmoot.1.${name}`;
  const known = kept.get(key);
  if (known) return known;
  const value = signal(read(key) ?? initial) as Signal<Value>;
  let stored = value.peek();
  // Writing back what another tab has stored could undo what it stored next.
  value.subscribe((now) => {
    if (now !== stored) write(key, now === initial ? null : JSON.stringify(now));
    stored = now;
  });
  addEventListener("storage", (event) => {
    if (event.key !== key) return;
    stored = (read(key) ?? initial) as Value;
    value.value = stored;
  });
  kept.set(key, value);
  return value;
}

// Where storage is refused or full, values last as long as the page.

function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

function write(key: string, json: string | null) {
  try {
    if (json === null) localStorage.removeItem(key);
    else localStorage.setItem(key, json);
  } catch {}
}
