// Each `NAME.panel.ts` adds a part to a room's page. Its code loads when first shown.

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Loader } from "../../ui/Lazy";
import { type Room, useKept, useRoom } from "./context";

export interface Panel {
  /** A tab, an entry of the menu that opens a sheet, a block under the table, or a notice above it. */
  place: "tab" | "menu" | "table" | "notice";
  /** Lower comes first. */
  order: number;
  icon: string;
  /** A message key. */
  label: string;
  load: Loader<object>;
  shown?: (room: Room) => boolean;
  /** How many things in it are new. */
  news?: (room: Room) => number;
}

let panels: (Panel & { id: string })[] = [];

/** By the path of each one's file. */
export function registerPanels(found: Record<string, Panel>) {
  panels = Object.entries(found)
    .map(([path, panel]) => ({ ...panel, id: path.replace(/^.*\/|\.panel\.ts$/g, "") }))
    .sort((one, other) => one.order - other.order);
}

export function panelsAt(place: Panel["place"], room: Room) {
  return panels.filter((panel) => panel.place === place && (panel.shown?.(room) ?? true));
}

/** The open tab, by its file's name. `null` is the table on a phone, and else the first tab. */
export const openTab = signal<string | null>(null);

/** The open entry of the menu, by its file's name. */
export const openSheet = signal<string | null>(null);

export function showTab(id: string | null) {
  openTab.value = id;
}

/** Opens the tab that was open at this stage of the room, or else the one that a link asks for. */
export function useKeptTab(linked: string | null) {
  const { stage } = useRoom().room;
  const kept = useKept<string | null>(`tab.${stage}`, null, { perTab: true });
  useLayoutEffect(() => {
    showTab(linked ?? kept.value);
    return openTab.subscribe((id) => {
      kept.value = id;
    });
  }, [kept]);
}

export function showSheet(id: string | null) {
  openSheet.value = id;
}
