// One room, kept up to date over a socket that reopens by itself.

import { batch, signal } from "@preact/signals";
import { connections } from "../browser/network";
import { randomId } from "../ui/device";
import { changed } from "./changes";
import { get, type Options, PREFIX, post, Refused } from "./http";
import type {
  ClientFrame,
  Done,
  Envelope,
  Goodbye,
  Refusal,
  Request,
  ServerFrame,
  Snapshot,
  Update,
} from "./protocol";

const LARGEST_FRAME = 32_000;
const PING_MS = 20_000;
const PATIENCE_MS = 8000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
const RESEND_MS = 2000;
/** The request may have been stored all the same, so only a repeat with its id is safe. */
const PASSING = ["busy", "database-failed"];

interface Unanswered {
  envelope: Envelope;
  resolve: (done: Done) => void;
  reject: (error: Refused) => void;
}

export class Connection {
  readonly snapshot = signal<Snapshot | null>(null);
  /** The socket has dropped, and what is shown may be out of date. */
  readonly lost = signal(false);
  /** Why the server cannot take a socket or a request just now. */
  readonly holdUp = signal<Refusal | null>(null);
  /** Counts snapshots, after each of which whatever was fetched on the side may be stale. */
  readonly epoch = signal(0);
  readonly goodbye = signal<Goodbye | null>(null);

  private socket: WebSocket | null = null;
  private greeted = false;
  private skew = 0;
  private failures = 0;
  private timer = 0;
  private readonly unanswered = new Map<string, Unanswered>();
  private latest: { json: string; answer: Promise<Done> } | null = null;

  constructor(
    readonly code: string,
    readonly token?: string,
  ) {}

  /** Connects, and returns the function that disconnects. */
  open(): () => void {
    const stop = new AbortController();
    // A phone that wakes may hold a socket that died while it slept.
    const wake = () => {
      if (document.hidden || this.goodbye.value) return;
      if (this.socket) this.probe();
      else this.connect();
    };
    addEventListener("online", wake, { signal: stop.signal });
    document.addEventListener("visibilitychange", wake, { signal: stop.signal });
    this.connect();
    connections.add(this);
    return () => {
      connections.delete(this);
      stop.abort();
      this.disconnect();
    };
  }

  /** No request is waiting for its answer. */
  settled(): boolean {
    return this.unanswered.size === 0;
  }

  /** The time on the server's clock, however wrong this device's is. */
  now(): number {
    return Date.now() + this.skew;
  }

  /** Settles once the server has answered. Repeating the request meanwhile sends nothing new. */
  send(request: Request, id?: string): Promise<Done> {
    const json = JSON.stringify(request);
    // Only the latest counts: a choice that is made, withdrawn and made again must end as made.
    if (this.latest?.json === json) return this.latest.answer;
    const answer = this.deliver(request, id).finally(() => {
      if (this.latest?.answer === answer) this.latest = null;
    });
    this.latest = { json, answer };
    return answer;
  }

  /** Until it is answered, a request is sent again on every new socket. */
  private deliver(request: Request, id = randomId()): Promise<Done> {
    const envelope: Envelope = { type: "request", id, request };
    if (new Blob([JSON.stringify(envelope)]).size > LARGEST_FRAME) {
      // A frame past the server's limit would close the socket, and again each time it was resent.
      return this.post(envelope);
    }
    return new Promise((resolve, reject) => {
      this.unanswered.set(envelope.id, { envelope, resolve, reject });
      if (this.greeted) this.write(envelope);
    });
  }

  /** Reads a route beneath this room's, as its member. */
  get<Reply>(path: string, query?: Options["query"]): Promise<Reply> {
    return get(`/rooms/${this.code}${path}`, { token: this.token, query });
  }

  private async post(envelope: Envelope): Promise<Done> {
    try {
      return await post(`/rooms/${this.code}/requests`, envelope, { token: this.token });
    } catch (error) {
      if (!(error instanceof Refused && PASSING.includes(error.refusal.reason))) throw error;
      this.holdUp.value = error.refusal;
      await new Promise((resume) => setTimeout(resume, RESEND_MS));
      return await this.post(envelope);
    } finally {
      this.holdUp.value = null;
    }
  }

  private connect() {
    const origin = location.origin.replace(/^http/, "ws");
    const socket = new WebSocket(`${origin}${PREFIX}/rooms/${this.code}/socket`);
    socket.onopen = () => this.write({ type: "hello", token: this.token, changes: true });
    socket.onmessage = (event) => batch(() => this.receive(JSON.parse(event.data)));
    socket.onclose = () => {
      this.holdUp.value = null;
      this.retry();
    };
    this.socket = socket;
    this.after(PATIENCE_MS, () => this.retry());
  }

  private disconnect() {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.greeted = false;
  }

  private retry(least = 0) {
    this.disconnect();
    this.lost.value = true;
    const longest = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS);
    this.after(least + longest * (0.5 + Math.random() / 2), () => this.connect());
  }

  private probe() {
    if (this.greeted) this.write({ type: "ping" });
  }

  /** Every frame sent is answered, so silence after one means that the socket is dead. */
  private write(frame: ClientFrame) {
    this.socket?.send(JSON.stringify(frame));
    this.after(PATIENCE_MS, () => this.retry());
  }

  private after(milliseconds: number, action: () => void) {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(action, milliseconds);
  }

  private receive(frame: ServerFrame) {
    this.after(PING_MS, () => this.probe());
    if ("now" in frame) this.skew = frame.now - Date.now();
    switch (frame.type) {
      case "snapshot":
        return this.start(frame);
      case "update":
        this.snapshot.value &&= updated(this.snapshot.value, frame);
        return;
      case "done":
        return this.take(frame.id)?.resolve(frame);
      case "refusal":
        if (!this.greeted) {
          this.holdUp.value = frame;
          return this.retry(1000 * (Number(frame.text.args?.seconds) || 0));
        }
        if (frame.id !== null && PASSING.includes(frame.reason))
          return this.resend(frame.id, frame);
        // A refusal with no id answers a frame that could not be read: the oldest one.
        return this.take(frame.id ?? [...this.unanswered.keys()][0])?.reject(new Refused(frame));
      case "goodbye":
        this.goodbye.value = frame;
        return this.disconnect();
    }
  }

  private start(snapshot: Snapshot) {
    this.snapshot.value = snapshot;
    this.lost.value = false;
    this.holdUp.value = null;
    this.epoch.value++;
    this.failures = 0;
    if (this.greeted) return;
    this.greeted = true;
    for (const { envelope } of this.unanswered.values()) this.write(envelope);
  }

  private resend(id: string, why: Refusal) {
    const socket = this.socket;
    this.holdUp.value = why;
    setTimeout(() => {
      const waiting = this.unanswered.get(id);
      // A new socket has sent it already.
      if (waiting && socket === this.socket) this.write(waiting.envelope);
    }, RESEND_MS);
  }

  private take(id = ""): Unanswered | undefined {
    this.holdUp.value = null;
    const found = this.unanswered.get(id);
    this.unanswered.delete(id);
    return found;
  }

  /** The reader has seen a channel up to its last post. */
  markRead(channel: string, last: string) {
    const snapshot = this.snapshot.value;
    if (!snapshot?.unread[channel]) return;
    const { [channel]: _, ...unread } = snapshot.unread;
    this.snapshot.value = { ...snapshot, unread };
    if (snapshot.me) this.deliver({ type: "mark-read", post: last }).catch(() => {});
  }
}

function updated(snapshot: Snapshot, { now, log, posts, changes = [] }: Update): Snapshot {
  const unread = posts ? { ...snapshot.unread } : snapshot.unread;
  for (const { id, author, channel } of posts ?? []) {
    if (author === snapshot.me?.member) continue;
    const { count, first } = unread[channel] ?? { count: 0, first: id };
    unread[channel] = { count: count + 1, first };
  }
  return {
    ...changes.reduce(changed, snapshot),
    now,
    log: log ? [...snapshot.log, ...log] : snapshot.log,
    posts: posts ? [...snapshot.posts, ...posts] : snapshot.posts,
    unread,
  };
}
