// Back closes the topmost sheet. For that, an open sheet puts a spare entry in the history.
// Going back cannot be done at once, so a spare is left where it is when its sheet closes:
// the next sheet uses it again, the next page takes its place, and Back steps over it.

import { useLayoutEffect } from "preact/hooks";
import { remembered } from "./storage";

const closers: (() => void)[] = [];

// The browser's own error page wipes its entry's state, and the entry beneath is then loaded anew,
// with no `popstate`. So the tab remembers the spare that it was last on, and knows it again by
// its place: Chromium does not report a reload of its error page as a reload.
const last = remembered("spare", { id: 0, inUse: false, place: "" }, { perTab: true });
const place = () => `${history.length} ${location.href}`;
if (last.value.id && !history.state && last.value.place === place()) {
  history.replaceState({ spare: last.value.id }, "");
}
if (history.state?.beneath === last.value.id && !last.value.inUse) history.back();
addEventListener("pagehide", () => {
  last.value = { id: spare?.id ?? 0, inUse: closers.length > 0, place: place() };
});

/** The spare that is the present entry. The entry beneath it has the same `id`. */
let spare = spareOfEntry();

function spareOfEntry(): { id: number; href: string } | null {
  return history.state?.spare ? { id: history.state.spare, href: location.href } : null;
}

function addSpare() {
  if (spare) return;
  const id = Date.now();
  history.replaceState({ beneath: id }, "");
  history.pushState({ spare: id }, "");
  spare = spareOfEntry();
}

addEventListener("popstate", () => {
  const left = spare;
  spare = spareOfEntry();
  if (!left || history.state?.beneath !== left.id) return;
  history.replaceState(null, "", left.href);
  const close = closers.at(-1);
  if (!close) return history.back();
  if (closers.length > 1) addSpare();
  close();
});

/** Changes the address, in a new entry of the history or in the present one. */
export function setAddress(to: string, replace: boolean) {
  if (replace) history.replaceState(history.state, "", to);
  else history[spare ? "replaceState" : "pushState"](null, "", to);
  spare = spareOfEntry();
}

/** While the calling component is shown, Back calls the `close` that it gave first. */
export function useBack(close: () => void) {
  useLayoutEffect(() => {
    closers.push(close);
    addSpare();
    return () => void closers.splice(closers.indexOf(close), 1);
  }, []);
}
