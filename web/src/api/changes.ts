import type { Change } from "./protocol";

type Holder = Record<string | number, unknown>;

/** A copy with one change made. All that it leaves alone stays the same object. */
export function changed<Whole>(whole: Whole, { path: [key, ...path], value }: Change): Whole {
  if (key === undefined) return value as Whole;
  const copy = (Array.isArray(whole) ? [...whole] : { ...whole }) as Holder;
  copy[key] = changed(copy[key], { path, value });
  if (copy[key] === undefined) delete copy[key];
  return copy as Whole;
}
