// Putting a game on the server, for which its operator may ask a password.

import { signal } from "@preact/signals";
import { remembered } from "../browser/storage";
import { navigate } from "../ui/Router";
import { type Options, post, Refused, upload } from "./http";
import type { Credentials, Imported, NewRoom, Settings } from "./protocol";
import { holdSeat } from "./seats";
import { serverInfo } from "./server";

export const password = remembered("password", "");

/** The server may have been given a password since it described itself. */
const demanded = signal(false);

export function passwordNeeded(): boolean {
  return demanded.value || serverInfo()?.password_needed === true;
}

async function withPassword<Reply>(send: (options: Options) => Promise<Reply>): Promise<Reply> {
  const typed = encodeURIComponent(password.value);
  try {
    return await send(typed ? { headers: { "Duskmoot-Password": typed } } : {});
  } catch (error) {
    const reason = error instanceof Refused && error.refusal.reason;
    if (reason === "password-needed" || reason === "wrong-password") demanded.value = true;
    throw error;
  }
}

/** Opens a lobby, and goes there as its host. */
export async function openRoom(room: Omit<NewRoom, "settings"> & { settings?: Partial<Settings> }) {
  const { code, token } = await withPassword((options) =>
    post<Credentials>("/rooms", room, options),
  );
  holdSeat(code, token);
  navigate(`/g/${code}`);
}

/** Hands an exported game to the server, and goes to its replay. */
export async function importReplay(file: File) {
  const { id } = await withPassword((options) => upload<Imported>("/replays", file, options));
  navigate(`/replay/${id}`);
}
