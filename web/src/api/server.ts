// What the server says of itself, asked for once.

import { signal } from "@preact/signals";
import { serverBack, Unreachable } from "../browser/network";
import { get, pauseAfter } from "./http";
import type { ServerInfo, SetupSummary } from "./protocol";

const RETRY_MS = 3000;

function once<Reply>(path: string): () => Reply | undefined {
  const reply = signal<Reply>();
  let asked = false;
  async function ask() {
    asked = true;
    try {
      reply.value = await get<Reply>(path);
    } catch (error) {
      if (error instanceof Unreachable) serverBack().then(ask);
      else setTimeout(ask, pauseAfter(error, RETRY_MS));
    }
  }
  return () => {
    if (!asked) ask();
    return reply.value;
  };
}

/** A component that calls one of these is drawn again when the answer comes. */
export const serverInfo = once<ServerInfo>("/server");
export const builtInSetups = once<SetupSummary[]>("/setups");

/** Where other devices reach this server. */
export function publicOrigin(): string {
  return serverInfo()?.origin ?? location.origin;
}

export function roomLink(code: string, fragment = ""): string {
  return `${publicOrigin()}/g/${code}${fragment && `#${fragment}`}`;
}

/** The secret is in the fragment, which browsers send to no server, not even as a referrer. */
export const personalLink = (code: string, token = "") => roomLink(code, `token=${token}`);
