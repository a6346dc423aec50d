// Waiting out a lost connection, for whatever is fetched only when it is first needed.

import { signal } from "@preact/signals";
import { remembered } from "./storage";

const RETRY_MS = 1500;
const RELOAD_AT_MOST_EVERY_MS = 30_000;

export class Unreachable extends Error {}

/** Something that the page needs is waiting for the server. */
export const stalled = signal(false);

/** The open connections to rooms. */
export const connections = new Set<{ lost: { value: boolean }; settled: () => boolean }>();

const pause = () => new Promise((resume) => setTimeout(resume, RETRY_MS));
const answers = () =>
  fetch("/healthz", { cache: "no-store" }).then(
    ({ ok }) => ok,
    () => false,
  );

let waiting: Promise<void> | undefined;

/** Settles once the server answers again. */
export function serverBack(): Promise<void> {
  waiting ??= (async () => {
    stalled.value = true;
    do await pause();
    while (!(await answers()));
    stalled.value = false;
    waiting = undefined;
  })();
  return waiting;
}

const fetched = new WeakSet<object>();

/** Fetches code that is not needed yet. A failure is left for `fetchCode` to meet. */
export function prefetchCode(load: () => Promise<unknown>) {
  load().then(
    () => fetched.add(load),
    () => {},
  );
}

/**
 * Runs an `import()`. A browser remembers one that failed until the page is loaded again, so it is
 * not tried while the network seems down, and a failure ends in a reload once that would lose nothing.
 */
export async function fetchCode<Module>(load: () => Promise<Module>): Promise<Module> {
  const doubtful = !navigator.onLine || [...connections].some(({ lost }) => lost.value);
  if (doubtful && !fetched.has(load) && !(await answers())) await serverBack();
  try {
    const module = await load();
    fetched.add(load);
    return module;
  } catch (error) {
    await serverBack();
    while ([...connections].some((each) => !each.settled())) await pause();
    const reloaded = remembered("reloaded", 0, { perTab: true });
    if (Date.now() - reloaded.value < RELOAD_AT_MOST_EVERY_MS) throw error;
    reloaded.value = Date.now();
    location.reload();
    return new Promise(() => {});
  }
}
