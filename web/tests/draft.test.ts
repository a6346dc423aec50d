import { expect, test } from "vitest";
import {
  answersAtOnce,
  complete,
  fieldFor,
  standing,
  toggled,
} from "../src/features/prompts/draft";
import { oneOf, prompt, seats } from "./prompts";

const ALL = [0, 1, 2, 3];
const twoFields = prompt([seats(ALL), seats(ALL)]);
const repeating = { ...twoFields, distinct: false };

test("a standing answer leaves later fields what they need", () => {
  const fields = [seats(ALL, 1, 3), oneOf("yes", "no")];
  expect(standing(prompt(fields, { chosen: [1, 2, "no"] }))).toEqual([[1, 2], ["no"]]);
  expect(standing(prompt(fields))).toEqual([[], []]);
});

test("a draft is complete when every field has its fewest", () => {
  const asked = prompt([seats(ALL, 2), seats(ALL, 0, 1)]);
  expect(complete(asked, [[1], [2]])).toBe(false);
  expect(complete(asked, [[1, 2]])).toBe(true);
});

test("a second tap takes a choice out, and in a full field a new one displaces the oldest", () => {
  const pair = prompt([seats(ALL, 2)]);
  expect(toggled(pair, [[1, 2]], 0, 1)).toEqual([[2]]);
  expect(toggled(pair, [[1, 2]], 0, 3)).toEqual([[2, 3]]);
});

test("a seat leaves its other field only if seats must differ", () => {
  expect(toggled(twoFields, [[1], []], 1, 1)).toEqual([[], [1]]);
  expect(toggled(repeating, [[1], []], 1, 1)).toEqual([[1], [1]]);
});

test("a tap goes to the first field with room, or else the last that offers the seat", () => {
  expect(fieldFor(twoFields, [[], []], 2)).toBe(0);
  expect(fieldFor(twoFields, [[1], []], 2)).toBe(1);
  expect(fieldFor(twoFields, [[1], [3]], 2)).toBe(1);
  expect(fieldFor(twoFields, [[], []], 9)).toBe(-1);
});

test("a tap on a chosen seat goes to its own field, unless it may be chosen twice", () => {
  expect(fieldFor(twoFields, [[1], []], 1)).toBe(0);
  expect(fieldFor(repeating, [[1], []], 1)).toBe(1);
});

test.each([
  ["a choice that can be changed", true, prompt([seats(ALL)])],
  ["a final reply", true, prompt([oneOf("yes", "no")], { kind: "decision", final: true })],
  ["a final choice of a seat", false, prompt([seats(ALL)], { kind: "ballot", final: true })],
  ["a final ability with no target", false, prompt([], { final: true })],
  ["a pair of seats", false, prompt([seats(ALL, 2)])],
  ["two fields", false, twoFields],
])("one tap answers %s: %s", (_, expected, asked) => {
  expect(answersAtOnce(asked)).toBe(expected);
});
