// A second tap on one spot would act twice, or on whatever the first one brought there.
// So for a moment after a control is tapped, an invisible cover lies over that spot.

import { signal } from "@preact/signals";

const COVERED_MS = 600;
const CONTROLS = "button, a, summary, label, [type=checkbox], [type=radio], dialog";

const spot = signal<{ x: number; y: number; at: number } | null>(null);

function cover({ target, detail, clientX, clientY, timeStamp }: MouseEvent) {
  const control = (target as Element).closest(CONTROLS);
  // A dialog counts only as its backdrop, and a key press has no `detail`.
  if (!control || !detail || (control.matches("dialog") && control !== target)) return;
  if (control.closest("[data-repeats]")) return;
  const tapped = { x: clientX, y: clientY, at: timeStamp };
  spot.value = tapped;
  setTimeout(() => {
    if (spot.value === tapped) spot.value = null;
  }, COVERED_MS);
}

addEventListener("click", cover, { capture: true });

/** In the top layer, a sheet that is still rising cannot shift it. It must get there after the sheet. */
function raise(element: HTMLElement | null) {
  queueMicrotask(() => element?.isConnected && element.showPopover?.());
}

/** A modal dialog puts the page's own out of reach, so each dialog has one too. */
export function TapGuard() {
  const tapped = spot.value;
  if (!tapped) return null;
  return (
    <div
      key={tapped.at}
      class="tap-guard"
      popover="manual"
      aria-hidden="true"
      ref={raise}
      style={{ left: `${tapped.x}px`, top: `${tapped.y}px` }}
      // The focus stays where the first tap put it.
      onMouseDown={(event) => event.preventDefault()}
      onWheel={() => {
        spot.value = null;
      }}
    />
  );
}
