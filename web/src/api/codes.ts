// Finding a room from whatever was typed or pasted: its code, its link, or a message with either.

import { westernDigits } from "../ui/fields";
import { get } from "./http";
import type { Snapshot } from "./protocol";

/** Chat apps add a query, and wrap a link in one of their own with its slashes escaped. */
const LINK = /(?:\/|%2F)(?:g|tv|replay|print|rooms)(?:\/|%2F)([a-z\d-]+)/i;
const SECRET = /(?:#|%23)(token|claim)(?:=|%3D)([\w-]+)/i;
const POST = /#post-[\w-]+/;
/** A code has no vowels, so it stands out among words. */
const CODE = /\b[^\W_aeiouy]{6}\b/i;
const SPACED_CODE = /\b[^\W_aeiouy]{3}[ -][^\W_aeiouy]{3}\b/i;

/** The room's own spelling of its code, and the part of a link that says where in it to go. */
export async function findRoom(typed: string): Promise<{ code: string; fragment: string }> {
  const text = westernDigits(typed.normalize("NFKC")).replace(/\p{Cf}/gu, "");
  const found = LINK.exec(text)?.[1] ?? (CODE.exec(text) ?? SPACED_CODE.exec(text))?.[0] ?? text;
  const code = found.replace(/[^\p{L}\p{N}]/gu, "").slice(0, 100) || "-";
  const { room } = await get<Snapshot>(`/rooms/${encodeURIComponent(code)}`);
  const secret = SECRET.exec(text);
  return {
    code: room.code,
    fragment: secret ? `#${secret[1]}=${secret[2]}` : (POST.exec(text)?.[0] ?? ""),
  };
}
