import { type ComponentChild, h, options, render } from "preact";
import { expect, test } from "vitest";
import type { Entry, Post } from "../src/api/protocol";
import { ChatLine, ForumPost } from "../src/features/chat/posts";
import { EntryLine } from "../src/features/log/entries";
import { Table } from "../src/features/table/Table";

/** How many elements of a class are drawn when one picture follows another. */
function redrawn(look: string, before: ComponentChild, after: ComponentChild): number {
  const page = document.createElement("div");
  render(before, page);
  const { diffed } = options;
  let count = 0;
  options.diffed = (node) => {
    count += Number(`${(node.props as { class?: string }).class}`.split(" ").includes(look));
    diffed?.(node);
  };
  render(after, page);
  options.diffed = diffed;
  return count;
}

test("a vote draws the voter's seat and the target's, and none of the other ten", () => {
  const seats = () => Array.from({ length: 12 }, (_, id) => ({ id, name: `P${id}` }));
  const ballot = { icon: "arrow-right", short: "P5", spoken: "P5" };
  const news: Record<number, object> = { 2: { ballot }, 5: { votes: 1 } };
  const voted = seats().map((seat) => ({ ...seat, ...news[seat.id] }));
  expect(redrawn("seat-name", h(Table, { seats: seats() }), h(Table, { seats: voted }))).toBe(2);
});

test("a new line of the log is the only one drawn", () => {
  const log = [1, 2, 3].map((number) => ({ number, fact: "voted", text: { key: "voted" } }));
  const lines = log.map((entry) => () => h(EntryLine, { entry: entry as Entry }));
  const first = (count: number) => lines.slice(0, count).map((line) => line());
  expect(redrawn("entry", first(2), first(3))).toBe(1);
});

test.each([ChatLine, ForumPost])("a new post is the only one drawn", (Line) => {
  const said = { author: 1, name: "Ann", seat: 0, at: 0, number: null, html: null, mentions: [] };
  const posts = ["a", "b", "c"].map((id) => ({ ...said, id, text: id }) as unknown as Post);
  const first = (count: number) =>
    posts
      .slice(0, count)
      .map((post) => h(Line, { post, reader: 1, code: "K7QM2X", byModel: false }));
  expect(redrawn("post", first(2), first(3))).toBe(1);
});
