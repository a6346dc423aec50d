import type { Refusal } from "./protocol";

export const PREFIX = "/api/v1";

/** The server said no, and nothing has changed. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.reason);
  }
}

export class Unreachable extends Error {}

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
  const headers = new Headers({ ...options.headers, ...init.headers } as Record<string, string>);
  if (options.token) headers.set("Authorization", `Bearer ${options.token}`);
  const response = await fetch(url(path, options.query), { ...init, headers }).catch(() => {
    throw new Unreachable();
  });
  if (response.ok) return response.json();
  const body = await response.json().catch(() => null);
  throw body?.type === "refusal" ? new Refused(body) : new Error(`${response.status} for ${path}`);
}

export function get<Reply>(path: string, options: Options = {}): Promise<Reply> {
  return call(path, options, {});
}

export function post<Reply>(path: string, body: unknown, options: Options = {}): Promise<Reply> {
  const headers = { "Content-Type": "application/json" };
  return call(path, options, { method: "POST", body: JSON.stringify(body), headers });
}

/** Sends a file as its own bytes. */
export function upload<Reply>(path: string, file: Blob): Promise<Reply> {
  return call(path, {}, { method: "POST", body: file });
}
