import { h, render } from "preact";
import { act } from "preact/test-utils";
import { beforeEach, expect, test, vi } from "vitest";
import type { Prompt } from "../src/api/protocol";
import { remembered } from "../src/browser/storage";
import { type Answer, type Answers, useAnswers } from "../src/features/prompts/answers";
import { prompt, seats } from "./prompts";

// Only the room is left out: drafts go to the device's real storage.
vi.mock("../src/features/room/context", () => ({ useKept: remembered }));

const ALL = [0, 1, 2, 3];
const single = prompt([seats(ALL)]);
const pair = prompt([seats(ALL, 2)]);
const final = prompt([seats(ALL)], { ability: "shoot", final: true });

let page: HTMLElement;
let answers: Answers;
let sent: Answer[];
/** Each lets the server answer one of `sent`. */
let replies: (() => void)[];

function Seat({ prompts, step }: { prompts: Prompt[]; step: number }) {
  const send = (answer: Answer) => {
    sent.push(answer);
    return new Promise<void>((reply) => replies.push(reply));
  };
  answers = useAnswers(prompts, step, send, expect.getState().currentTestName);
  return null;
}

const show = (prompts: Prompt[], step = 1) => act(() => render(h(Seat, { prompts, step }), page));

function tap(...tapped: number[]) {
  for (const seat of tapped) act(() => void answers.tapSeat(seat));
}

beforeEach(() => {
  page = document.createElement("div");
  [sent, replies] = [[], []];
  return () => render(null, page);
});

test("one tap answers for its step, and a second on the same seat withdraws", () => {
  show([single], 7);
  tap(2, 2);
  expect(sent).toEqual([
    { type: "act", step: 7, ability: "visit", choices: [2] },
    { type: "withdraw", step: 7, ability: "visit" },
  ]);
});

test("the latest tap is shown until it is answered, and then the server's word counts", async () => {
  const asked = prompt([seats(ALL, 1, 2)], { chosen: [0] });
  show([asked]);
  tap(1, 2);
  expect(sent).toMatchObject([{ choices: [0, 1] }, { choices: [1, 2] }]);
  await act(async () => replies[0]?.());
  expect(answers.draftOf(asked)).toEqual([[1, 2]]);
  await act(async () => replies[1]?.());
  expect(answers.draftOf(asked)).toEqual([[0]]);
});

test("a final move waits for its confirmation, and takes no tap while under way", () => {
  show([final]);
  tap(2);
  expect([sent, answers.unconfirmed(final)]).toEqual([[], true]);
  answers.confirm(final);
  tap(3);
  expect(sent).toEqual([{ type: "act", step: 1, ability: "shoot", choices: [2] }]);
  expect([answers.draftOf(final), answers.unconfirmed(final)]).toEqual([[[2]], false]);
});

test("cancelling sends nothing and passing sends no choice", () => {
  show([pair]);
  tap(1);
  answers.cancel(pair);
  expect([sent, answers.draftOf(pair)]).toEqual([[], [[]]]);
  tap(2);
  answers.pass(pair);
  expect(sent).toEqual([{ type: "pass", step: 1, ability: "visit" }]);
});

test("half an answer outlasts its screen, but not its step", () => {
  show([pair]);
  tap(1);
  render(null, page);
  show([pair]);
  expect(answers.draftOf(pair)).toEqual([[1]]);
  show([pair], 2);
  expect(answers.draftOf(pair)).toEqual([[]]);
});

test("a seat that is no longer offered leaves the draft", () => {
  show([pair]);
  tap(1, 2);
  const fewer = prompt([seats([0, 2, 3], 2)]);
  show([fewer]);
  expect(answers.draftOf(fewer)).toEqual([[2]]);
});

test("a tap is for the prompt that is due, unless another was opened", () => {
  const optional = { ...final, awaited: false };
  show([optional, single]);
  expect(answers.active).toBe(single);
  act(() => answers.activate(optional));
  expect(answers.active).toBe(optional);
});

test("a stray tap never aims a final move that nobody waits for", () => {
  const optional = { ...final, awaited: false };
  show([optional]);
  tap(2);
  expect([sent, answers.draftOf(optional)]).toEqual([[], [[]]]);
});
