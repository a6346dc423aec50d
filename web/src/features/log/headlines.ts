import type { Entry } from "../../api/protocol";
import { isNews, isStatement, PHASE_BEGAN } from "./entries";

/** What is on the screen for less than this has not been read. */
export const GLANCE_MS = 3000;

/**
 * The lines to keep beside the table, oldest first: this phase's news, and what came just before.
 * Past `most` lines, the kinds that repeat give way, so that chatter never displaces an event.
 */
export function headlines(log: readonly Entry[], most = 5): Entry[] {
  const starts = log.flatMap(({ fact }, index) => (fact === PHASE_BEGAN ? [index] : []));
  const start = starts.at(-1) ?? 0;
  const since = (log[start]?.at ?? 0) - GLANCE_MS;
  const lines = log.filter(
    (entry, index) =>
      isNews(entry) && (index > start || (index > (starts.at(-3) ?? -1) && entry.at > since)),
  );
  const kinds = new Map<string, Entry[]>();
  for (const entry of lines) {
    if (entry.private || entry.fact === "died" || entry.fact === PHASE_BEGAN) continue;
    const kind = isStatement(entry) ? entry.fact : `${entry.fact} ${entry.text.flavour}`;
    kinds.set(kind, [...(kinds.get(kind) ?? []), entry]);
  }
  const dropped = new Set<Entry | undefined>();
  const groups = [...kinds.values()];
  for (let count = groups.flat().length; count > most; count--) {
    const commonest = groups.reduce((one, other) => (other.length > one.length ? other : one));
    if (commonest.length > 1) dropped.add(commonest.shift());
  }
  const kept = lines.filter((entry) => !dropped.has(entry));
  // The present phase is named only where that parts its news from older lines.
  return kept[0] === log[start] ? kept.slice(1) : kept;
}
