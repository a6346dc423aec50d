import { useEffect } from "preact/hooks";

/** Browsers offer this only over HTTPS. */
export const canStayAwake = "wakeLock" in navigator;

/** Keeps the screen on while the calling component is shown, where the browser allows it. */
export function useStayAwake() {
  useEffect(() => {
    if (!canStayAwake) return;
    let held: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    // A lock ends whenever the page is hidden, and a low battery may refuse one.
    const hold = () => {
      if (!document.hidden) held = navigator.wakeLock.request("screen").catch(() => null);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      held.then((lock) => lock?.release());
    };
  }, []);
}
