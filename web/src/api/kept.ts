// What a device keeps of each room, and for how long.

import type { Signal } from "@preact/signals";
import { forget, remembered, rememberedNames, type StorageOptions } from "../browser/storage";
import type { Snapshot } from "./protocol";

const DAY_MS = 86_400_000;
/** After the last visit. A slow game may be left alone for weeks. */
const DAYS_KEPT = { lobby: 90, playing: 90, over: 7, expired: 7 };

const expiry = (code: string) => remembered(`room.${code}.until`, 0);

/** Whose it is. A snapshot will do. */
export interface Keeper {
  room: { code: string };
  me: { member?: number } | null;
}

export function keptIn<Value>(
  { room, me }: Keeper,
  name: string,
  initial: Value,
  options?: StorageOptions,
): Signal<Value> {
  return remembered(`room.${room.code}.${me?.member}.${name}`, initial, options);
}

export function forgetRoom(code: string) {
  for (const name of rememberedNames()) if (name.startsWith(`room.${code}.`)) forget(name);
}

/** Notes a visit, and clears out the rooms that have not had one for too long. */
export function visit({ code, stage }: Snapshot["room"]) {
  expiry(code).value = Date.now() + DAYS_KEPT[stage] * DAY_MS;
  const codes = new Set(rememberedNames().map((name) => /^room\.(\w+)\./.exec(name)?.[1]));
  for (const other of codes) if (other && expiry(other).value < Date.now()) forgetRoom(other);
}

// Release 0.1.0 kept unsent posts and notes under names of their own.
for (const name of rememberedNames()) {
  const [, kind, code, member, channel = ""] =
    /^(draft|notes)\.(\w+)\.(\d+)(\..+)?$/.exec(name) ?? [];
  if (!code) continue;
  const moved = remembered(
    `room.${code}.${member}.${kind}${channel}`,
    kind === "draft" ? "" : null,
  );
  moved.value = remembered(name, "").value;
  expiry(code).value = Date.now() + DAYS_KEPT.playing * DAY_MS;
  forget(name);
}
