// What the browser may withhold: over plain HTTP, or in a private window.

import { type Signal, signal } from "@preact/signals";
import { t } from "../i18n/interface";
import { toast } from "./toasts";

/** Follows a media query. */
export function media(query: string): Signal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

export const wide = media("(min-width: 60rem)");

export async function copy(text: string) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyBySelecting(text)) return toast(t("copy-failed"), { danger: true });
  }
  toast(t("copied"));
}

function copyBySelecting(text: string): boolean {
  const area = Object.assign(document.createElement("textarea"), {
    value: text,
    className: "unseen",
  });
  // Nothing outside an open dialog can be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  return copied;
}

export function download(name: string, content: BlobPart) {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** `crypto.randomUUID` exists only on HTTPS. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
