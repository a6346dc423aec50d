import { signal } from "@preact/signals";
import { Notice } from "./Notice";

const SHOWN_MS = 5000;

const current = signal<{ words: string; danger: boolean } | null>(null);

/** Say something briefly, over whatever is on the screen. */
export function toast(words: string, { danger = false } = {}) {
  const shown = { words, danger };
  current.value = shown;
  setTimeout(() => {
    if (current.value === shown) current.value = null;
  }, SHOWN_MS);
}

/** A modal dialog hides the page's own, so each dialog has one too. */
export function Toasts() {
  const shown = current.value;
  return (
    <div class="toasts" role="alert">
      {shown && (
        <Notice danger={shown.danger} icon={shown.danger ? "circle-alert" : "check"}>
          {shown.words}
        </Notice>
      )}
    </div>
  );
}
