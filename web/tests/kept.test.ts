import { afterEach, expect, test, vi } from "vitest";
import type { Snapshot } from "../src/api/protocol";

/** The module as a page that has just loaded finds it. */
function reload() {
  vi.resetModules();
  return import("../src/api/kept");
}

const seat = (code: string, member = 1) => ({ room: { code }, me: { member } }) as Snapshot;
const room = (code: string, stage: string) => ({ code, stage }) as Snapshot["room"];

afterEach(() => {
  localStorage.clear();
  vi.useRealTimers();
});

test("a draft outlasts a reload, for its own member and room alone", async () => {
  (await reload()).keptIn(seat("A"), "draft", "").value = "Unsent";
  const { keptIn } = await reload();
  const seats = [seat("A"), seat("A", 2), seat("B")];
  expect(seats.map((each) => keptIn(each, "draft", "").value)).toEqual(["Unsent", "", ""]);
});

test.each([
  ["playing", 89, "Unsent"],
  ["playing", 91, ""],
  ["over", 6, "Unsent"],
  ["over", 8, ""],
])("a draft in a room left %s for %i days reads '%s'", async (stage, days, left) => {
  const { keptIn, visit } = await reload();
  visit(room("A", stage));
  keptIn(seat("A"), "draft", "").value = "Unsent";
  vi.setSystemTime(Date.now() + days * 86_400_000);
  visit(room("B", "lobby"));
  expect((await reload()).keptIn(seat("A"), "draft", "").value).toBe(left);
});

test("an unsent post of release 0.1.0 is still there", async () => {
  localStorage.setItem("duskmoot.1.draft.A.1.public", '"Unsent"');
  (await reload()).visit(room("B", "lobby"));
  expect((await reload()).keptIn(seat("A"), "draft.public", "").value).toBe("Unsent");
});
