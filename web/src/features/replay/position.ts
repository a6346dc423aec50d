// Whose eyes and which step: both are in the address, so that a moment can be linked to.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Replay } from "../../api/protocol";
import { address, navigate } from "../../ui/Router";

export type Viewer = Replay["viewer"];

/** Safari allows a page only so many changes of address a minute. */
const SETTLE_MS = 300;

function note(name: string, value: string | number) {
  const next = new URL(location.href);
  next.searchParams.set(name, String(value));
  navigate(next.href, { replace: true });
}

export function usePosition(seats: number) {
  const given = address.value.searchParams.get("as") ?? "";
  const seated = /^\d+$/.test(given) && Number(given) < seats;
  const viewer: Viewer = seated ? Number(given) : given === "public" ? given : "all";
  return { viewer, lookAs: (other: Viewer) => note("as", other) };
}

/** The number of the step that is wanted. It stays when the viewer changes. */
export function useStepNumber() {
  const step = useSignal(Number(address.peek().searchParams.get("step")) || 0);
  useEffect(() => {
    const timer = setTimeout(() => note("step", step.value), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [step.value]);
  return step;
}
