import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { Connection } from "../src/api/connection";
import type { Request } from "../src/api/protocol";

/** The browser's socket, with the server's end in the test's hands. */
class FakeSocket {
  sent: { type: string; id?: string }[] = [];
  closed = false;
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;

  constructor(readonly url: string) {
    sockets.push(this);
  }

  send(text: string) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.closed = true;
  }

  reply(frame: object) {
    this.onmessage?.({ data: JSON.stringify(frame) });
  }

  greet() {
    this.onopen?.();
    this.reply({ ...SNAPSHOT, now: Date.now() });
  }

  get requests() {
    return this.sent.filter(({ type }) => type === "request");
  }
}

const SNAPSHOT = {
  type: "snapshot",
  me: { member: 1 },
  online: [1],
  view: { seat: 0 },
  log: [{ fact: "first" }],
  posts: [],
  unread: {},
};
const vote = (seat: number): Request => ({
  type: "act",
  step: 1,
  ability: "vote",
  choices: [seat],
});
const refusal = (id: string | null | undefined, reason: string, args = {}) => ({
  type: "refusal",
  id,
  reason,
  text: { key: `refused-${reason}`, args },
});

let sockets: FakeSocket[];
let connection: Connection;
let disconnect: () => void;

const socket = () => sockets.at(-1) as FakeSocket;
const wait = (milliseconds: number) => vi.advanceTimersByTimeAsync(milliseconds);

async function reconnect() {
  socket().onclose?.();
  await wait(250);
  socket().greet();
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  // Every pause is then as long as it may be.
  vi.spyOn(Math, "random").mockReturnValue(1);
  sockets = [];
  connection = new Connection("ABCD", "secret");
  disconnect = connection.open();
});

afterEach(() => {
  disconnect();
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

describe("connecting", () => {
  test("the token goes in the first frame, and not in the address", () => {
    socket().greet();
    expect(socket().url).toBe(`ws://${location.host}/api/v1/rooms/ABCD/socket`);
    expect(socket().sent).toEqual([{ type: "hello", token: "secret", changes: true }]);
  });

  test("a dropped socket is opened again, and the last snapshot stays meanwhile", async () => {
    socket().greet();
    socket().onclose?.();
    expect(connection.lost.value).toBe(true);
    expect(connection.snapshot.value?.online).toEqual([1]);
    await wait(250);
    socket().greet();
    expect([sockets.length, connection.lost.value, connection.epoch.value]).toEqual([2, false, 2]);
  });

  test("the pause doubles up to four seconds, and is short again after a success", async () => {
    async function pause() {
      const start = Date.now();
      socket().onclose?.();
      await vi.advanceTimersToNextTimerAsync();
      return Date.now() - start;
    }
    for (const length of [250, 500, 1000, 2000, 4000, 4000]) expect(await pause()).toBe(length);
    socket().greet();
    expect(await pause()).toBe(250);
  });

  test("a quiet socket is pinged, and given up when it does not answer", async () => {
    const first = socket();
    first.greet();
    await wait(20_000);
    expect([first.sent.at(-1), first.closed]).toEqual([{ type: "ping" }, false]);
    await wait(8250);
    expect([first.closed, sockets.length]).toEqual([true, 2]);
  });

  test("a device that comes back online does not sit out its pause", () => {
    socket().onclose?.();
    dispatchEvent(new Event("online"));
    expect(sockets).toHaveLength(2);
  });

  test("a server that refuses the socket is left alone for as long as it asks", async () => {
    socket().reply(refusal(null, "too-many-requests", { seconds: 30 }));
    expect(connection.holdUp.value?.reason).toBe("too-many-requests");
    await wait(30_000);
    expect(sockets).toHaveLength(1);
    await wait(250);
    expect(sockets).toHaveLength(2);
  });

  test("a goodbye is final", async () => {
    socket().reply({ type: "goodbye", reason: "no-such-room" });
    dispatchEvent(new Event("online"));
    await wait(60_000);
    expect([connection.goodbye.value?.reason, sockets.length]).toEqual(["no-such-room", 1]);
  });
});

describe("requests", () => {
  test("one made before the greeting waits for it", () => {
    connection.send(vote(2));
    expect(socket().sent).toEqual([]);
    socket().greet();
    expect(socket().requests).toMatchObject([{ request: vote(2) }]);
  });

  test("those not answered go again on a new socket, in order and with the same ids", async () => {
    socket().greet();
    const answers = [2, 3, 4].map((seat) => connection.send(vote(seat)));
    const [answered, ...open] = socket().requests;
    socket().reply({ type: "done", id: answered?.id });
    await reconnect();
    expect(socket().requests).toEqual(open);
    expect(connection.settled()).toBe(false);

    for (const { id } of open) socket().reply({ type: "done", id });
    expect(new Set((await Promise.all(answers)).map(({ id }) => id)).size).toBe(3);
    expect(connection.settled()).toBe(true);
  });

  test("a repeat sends nothing until the first is answered", async () => {
    socket().greet();
    const [first, repeat] = [connection.send(vote(2)), connection.send(vote(2))];
    expect(socket().requests).toHaveLength(1);
    socket().reply({ type: "done", id: socket().requests[0]?.id });
    expect(await repeat).toBe(await first);
    connection.send(vote(2));
    expect(new Set(socket().requests.map(({ id }) => id)).size).toBe(2);
  });

  test("a choice that is made, changed and made again ends as made", () => {
    socket().greet();
    for (const seat of [2, 3, 2]) connection.send(vote(seat));
    expect(socket().requests).toMatchObject([2, 3, 2].map((seat) => ({ request: vote(seat) })));
  });

  test("a refused one fails with the reason, and is not sent again", async () => {
    socket().greet();
    const answer = connection.send(vote(2), "mine");
    socket().reply(refusal("mine", "stale"));
    await expect(answer).rejects.toMatchObject({ refusal: { reason: "stale" } });
    await reconnect();
    expect(socket().requests).toEqual([]);
  });

  test("a refusal with no id is for the oldest", async () => {
    socket().greet();
    const [older, newer] = [connection.send(vote(2)), connection.send(vote(3), "newer")];
    socket().reply(refusal(null, "malformed"));
    socket().reply({ type: "done", id: "newer" });
    await expect(older).rejects.toThrow("malformed");
    await expect(newer).resolves.toMatchObject({ id: "newer" });
  });

  test.each(["busy", "database-failed"])("after %s, it goes again with its id", async (reason) => {
    socket().greet();
    const answer = connection.send(vote(2), "mine");
    socket().reply(refusal("mine", reason));
    expect(connection.holdUp.value?.reason).toBe(reason);
    await wait(2000);
    expect(socket().requests.map(({ id }) => id)).toEqual(["mine", "mine"]);
    socket().reply({ type: "done", id: "mine" });
    await answer;
    expect(connection.holdUp.value).toBeNull();
  });

  test("one too large for a frame goes by HTTP, and again with its id if busy", async () => {
    const fetch = vi
      .fn()
      .mockResolvedValueOnce(Response.json(refusal("mine", "busy"), { status: 503 }))
      .mockResolvedValueOnce(Response.json({ type: "done", id: "mine" }));
    vi.stubGlobal("fetch", fetch);
    socket().greet();
    // Fewer letters than a frame has bytes, but each takes two.
    const request: Request = { type: "act", step: 1, ability: "a", choices: ["я".repeat(20_000)] };
    const answer = connection.send(request, "mine");
    await vi.waitFor(() => expect(connection.holdUp.value?.reason).toBe("busy"));
    await wait(2000);
    await expect(answer).resolves.toMatchObject({ id: "mine" });
    expect(fetch.mock.calls.map(([, { body }]) => JSON.parse(body).id)).toEqual(["mine", "mine"]);
    expect(socket().requests).toEqual([]);
  });
});

describe("updates", () => {
  const update = (parts: object) => socket().reply({ type: "update", now: Date.now(), ...parts });
  const post = (id: string, author: number) => ({ id, author, channel: "public" });

  beforeEach(() => socket().greet());

  test("changes are made, the rest stays, and the log grows", () => {
    update({ changes: [{ path: ["online"], value: [1, 2] }], log: [{ fact: "second" }] });
    expect(connection.snapshot.value).toMatchObject({
      type: "snapshot",
      online: [1, 2],
      view: { seat: 0 },
      log: [{ fact: "first" }, { fact: "second" }],
    });
  });

  test("a change leaves the earlier snapshot alone, and shares with it all that is the same", () => {
    const polls = [{ votes: { 0: [5], 1: [5] }, needed: 3 }];
    update({ changes: [{ path: ["view"], value: { seats: [{ id: 0 }], polls } }] });
    const before = connection.snapshot.value;
    const poll = ["view", "polls", 0];
    update({
      changes: [
        { path: [...poll, "votes", "0"] },
        { path: [...poll, "votes", "2"], value: [] },
        { path: [...poll, "needed"], value: null },
      ],
    });
    const after = connection.snapshot.value;
    expect(after?.view?.polls).toStrictEqual([{ votes: { 1: [5], 2: [] }, needed: null }]);
    expect(before?.view?.polls).toEqual(polls);
    expect(after?.view?.seats).toBe(before?.view?.seats);
    expect(after?.log).toBe(before?.log);
  });

  test("the posts of others are unread until they are marked", () => {
    update({ posts: [post("a", 1), post("b", 2)] });
    update({ posts: [post("c", 3)] });
    expect(connection.snapshot.value?.posts.map(({ id }) => id)).toEqual(["a", "b", "c"]);
    expect(connection.snapshot.value?.unread).toEqual({ public: { count: 2, first: "b" } });
    connection.markRead("public", "c");
    expect(connection.snapshot.value?.unread).toEqual({});
    expect(socket().requests).toMatchObject([{ request: { type: "mark-read", post: "c" } }]);
  });

  test("the time is the server's, however wrong the device's", async () => {
    update({ now: 5000 });
    await wait(1000);
    expect(connection.now()).toBe(6000);
  });
});
