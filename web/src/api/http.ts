import { Unreachable } from "../browser/network";
import type { Refusal } from "./protocol";

export const PREFIX = "/api/v1";
/** The limit on requests is waited out without a word, for this long in all. */
const PATIENCE_MS = 4000;

/** The server said no, and nothing has changed. */
export class Refused extends Error {
  constructor(
    readonly refusal: Refusal,
    /** In milliseconds, if a limit was reached. */
    readonly retryAfter = 0,
  ) {
    super(refusal.reason);
  }
}

export { Unreachable };

export interface Options {
  token?: string;
  query?: Record<string, string | number | undefined>;
  headers?: Record<string, string>;
}

export function url(path: string, query: Options["query"] = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  const search = String(new URLSearchParams(given.map(([name, value]) => [name, String(value)])));
  return `${PREFIX}${path}${search && `?${search}`}`;
}

async function call<Reply>(path: string, options: Options, init: RequestInit): Promise<Reply> {
  const response = await request(path, options, init);
  return response.status === 204 ? (undefined as Reply) : response.json();
}

async function request(path: string, options: Options, init: RequestInit): Promise<Response> {
  const headers = new Headers({ ...options.headers, ...init.headers } as Record<string, string>);
  if (options.token) headers.set("Authorization", `Bearer ${options.token}`);
  for (let waited = 0; ; ) {
    const response = await fetch(url(path, options.query), { ...init, headers }).catch(() => {
      throw new Unreachable();
    });
    if (response.ok) return response;
    const body = await response.json().catch(() => null);
    const wait = response.status === 429 ? retryAfter(response) : 0;
    waited += wait;
    if (body?.reason !== "too-many-requests" || waited > PATIENCE_MS) {
      if (body?.type === "refusal") throw new Refused(body, wait);
      // A proxy answers so for a server that is down.
      if (response.status >= 502) throw new Unreachable();
      throw new Error(`${response.status} for ${path}`);
    }
    await new Promise((resume) => setTimeout(resume, wait));
  }
}

function retryAfter(response: Response): number {
  return (Number(response.headers.get("Retry-After")) || 1) * 1000;
}

/** How long to leave the server alone after a failure. */
export function pauseAfter(error: unknown, least: number): number {
  return Math.max(least, error instanceof Refused ? error.retryAfter : 0);
}

export function get<Reply>(path: string, options: Options = {}): Promise<Reply> {
  return call(path, options, {});
}

/** An attachment, byte for byte and under the name that the server gave it. */
export async function getFile(path: string, options: Options = {}): Promise<File> {
  const response = await request(path, options, {});
  const name = /filename="(.+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  return new File([await response.blob()], name ?? "");
}

export function post<Reply>(path: string, body: unknown, options: Options = {}): Promise<Reply> {
  const headers = { "Content-Type": "application/json" };
  return call(path, options, { method: "POST", body: JSON.stringify(body), headers });
}

/** Sends a file as its own bytes. */
export function upload<Reply>(path: string, file: Blob, options: Options = {}): Promise<Reply> {
  return call(path, options, { method: "POST", body: file });
}

export function remove(path: string, options: Options): Promise<void> {
  return call(path, options, { method: "DELETE" });
}
