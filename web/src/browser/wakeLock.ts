import { useEffect } from "preact/hooks";

/** Browsers offer this only over HTTPS. */
export const canStayAwake = "wakeLock" in navigator;

/** Keeps the screen on while the calling component is shown, where the browser allows it. */
export function useStayAwake() {
  useEffect(() => {
    if (!canStayAwake) return;
    const stop = new AbortController();
    let held: WakeLockSentinel | undefined;
    async function hold() {
      if (document.hidden || (held && !held.released)) return;
      const lock = await navigator.wakeLock.request("screen").catch(() => undefined);
      if (stop.signal.aborted || (held && !held.released)) lock?.release();
      else held = lock;
    }
    hold();
    // A lock ends whenever the page is hidden, and WebKit grants the first only inside a tap.
    document.addEventListener("visibilitychange", hold, { signal: stop.signal });
    addEventListener("click", hold, { signal: stop.signal });
    return () => {
      stop.abort();
      held?.release();
    };
  }, []);
}
