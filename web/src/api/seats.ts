// The tokens that this device holds, by room.

import { remembered } from "../browser/storage";
import { forgetRoom } from "./kept";

export interface Held {
  token: string;
  /** What the home page calls the room. */
  title?: string;
  at: number;
}

export const heldSeats = remembered<Record<string, Held>>("seats", {});
export const ownName = remembered("name", "");

export function holdSeat(code: string, token: string, title?: string) {
  heldSeats.value = { ...heldSeats.value, [code]: { token, title, at: Date.now() } };
}

export function forgetSeat(code: string) {
  const { [code]: _, ...others } = heldSeats.value;
  heldSeats.value = others;
  forgetRoom(code);
}
