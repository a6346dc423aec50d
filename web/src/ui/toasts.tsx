import { signal } from "@preact/signals";
import { t } from "../i18n/interface";
import { Button } from "./Button";
import { Notice } from "./Notice";

const SHOWN_MS = 5000;
const UNDO_MS = 12_000;

interface Manner {
  danger?: boolean;
  /** Offered as a button. Whatever destroys work in one tap gives this, or asks with `Confirm`. */
  undo?: () => unknown;
}

const current = signal<(Manner & { words: string }) | null>(null);

/** Say something briefly, over whatever is on the screen. */
export function toast(words: string, manner: Manner = {}) {
  const shown = { words, ...manner };
  current.value = shown;
  const hide = () => {
    if (current.value === shown) current.value = null;
  };
  setTimeout(hide, manner.undo ? UNDO_MS : SHOWN_MS);
}

function undo() {
  const shown = current.value;
  current.value = null;
  shown?.undo?.();
}

/** A modal dialog hides the page's own, so each dialog has one too. */
export function Toasts() {
  const shown = current.value;
  return (
    <div class="toasts" role="alert">
      {shown && (
        <Notice danger={shown.danger} icon={shown.danger ? "circle-alert" : "check"}>
          <div class="row tight">
            <span class="grow">{shown.words}</span>
            {shown.undo && (
              <Button icon="undo-2" look="small" onClick={undo}>
                {t("undo")}
              </Button>
            )}
          </div>
        </Notice>
      )}
    </div>
  );
}
