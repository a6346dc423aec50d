import { useSignal } from "@preact/signals";
import type { ActRequest, PassRequest, Prompt, WithdrawRequest } from "../../api/protocol";
import { useKept } from "../room/context";
import { isDue } from "../room/due";
import {
  answersAtOnce,
  type Choice,
  type Draft,
  fieldFor,
  standing,
  takesSeats,
  toggled,
} from "./draft";

export type Answer = ActRequest | PassRequest | WithdrawRequest;

export interface Answers {
  step: number;
  prompts: Prompt[];
  /** The prompt that a tap on a seat answers. */
  active?: Prompt;
  activate: (prompt: Prompt) => void;
  draftOf: (prompt: Prompt) => Draft;
  /** Something has been picked that waits for `confirm`. */
  unconfirmed: (prompt: Prompt) => boolean;
  /** For a prompt with no fields, leave out the field and the choice. */
  pick: (prompt: Prompt, field?: number, choice?: Choice) => void;
  tapSeat: (seat: number) => void;
  confirm: (prompt: Prompt) => void;
  cancel: (prompt: Prompt) => void;
  pass: (prompt: Prompt) => void;
  withdraw: (prompt: Prompt) => void;
}

interface Work {
  step: number;
  focus?: string;
  drafts: Record<string, Draft | undefined>;
}

/** Turns taps into answers to one seat's prompts. What is half chosen lasts as long as its step. */
export function useAnswers(
  prompts: Prompt[],
  step: number,
  send: (answer: Answer) => Promise<unknown>,
  keptAs = "answers",
): Answers {
  const kept = useKept<Work | null>(keptAs, null, { perTab: true });
  const sent = useSignal<Record<string, Draft | undefined>>({});
  const work = (): Work => (kept.value?.step === step ? kept.value : { step, drafts: {} });
  const keep = (ability: string, draft?: Draft) => {
    kept.value = { ...work(), drafts: { ...work().drafts, [ability]: draft } };
  };
  const focus = (ability?: string) => {
    kept.value = { ...work(), focus: ability };
  };
  const underWay = ({ ability }: Prompt) => sent.value[`${step} ${ability}`];
  const draftOf = (prompt: Prompt) =>
    (work().drafts[prompt.ability] ?? underWay(prompt))?.map((part, at) =>
      // A player may leave the game between two taps.
      part.filter((choice) => prompt.fields[at]?.choices.includes(choice)),
    ) ?? standing(prompt);

  /** The draft is shown until the server has answered, so quick taps build on one another. */
  async function submit(prompt: Prompt, type: Answer["type"], draft: Draft = []) {
    const { ability } = prompt;
    const key = `${step} ${ability}`;
    sent.value = { ...sent.value, [key]: draft };
    keep(ability);
    if (prompt.final) focus(undefined);
    await send({ type, step, ability, ...(type === "act" && { choices: draft.flat() }) });
    const { [key]: latest, ...others } = sent.value;
    if (latest === draft) sent.value = others;
  }

  function pick(prompt: Prompt, field = -1, choice: Choice = "") {
    if (prompt.final && underWay(prompt)) return;
    const draft = toggled(prompt, draftOf(prompt), field, choice);
    if (takesSeats(prompt)) focus(prompt.ability);
    if (!answersAtOnce(prompt)) keep(prompt.ability, draft);
    else submit(prompt, draft[0]?.length === 0 ? "withdraw" : "act", draft);
  }

  const aimed = prompts.filter(takesSeats);
  const active =
    aimed.find(({ ability }) => ability === work().focus) ??
    aimed.find(isDue) ??
    aimed.find(({ final }) => !final);

  return {
    step,
    prompts,
    active,
    draftOf,
    pick,
    activate: ({ ability }) => focus(ability),
    unconfirmed: ({ ability }) => work().drafts[ability] !== undefined,
    tapSeat: (seat) => active && pick(active, fieldFor(active, draftOf(active), seat), seat),
    confirm: (prompt) => submit(prompt, "act", draftOf(prompt)),
    pass: (prompt) => submit(prompt, "pass"),
    withdraw: (prompt) => submit(prompt, "withdraw"),
    cancel({ ability }) {
      keep(ability);
      focus(undefined);
    },
  };
}
