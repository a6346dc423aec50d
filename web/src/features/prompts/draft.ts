// An answer in the making: one list of choices for each of a prompt's fields.

import type { Field, Prompt } from "../../api/protocol";

export type Choice = Field["choices"][number];
export type Draft = Choice[][];

export const takesSeats = (prompt: Prompt) => prompt.fields.some(({ kind }) => kind === "seat");

/** The answer that stands, shared out among the fields. */
export function standing({ fields, chosen }: Prompt): Draft {
  const rest = [...(chosen ?? [])];
  return fields.map((field, index) => {
    const owed = fields.slice(index + 1).reduce((sum, later) => sum + later.fewest, 0);
    return rest.splice(0, Math.min(field.most, rest.length - owed));
  });
}

export function complete({ fields }: Prompt, draft: Draft): boolean {
  return fields.every((field, index) => (draft[index]?.length ?? 0) >= field.fewest);
}

/** Takes the choice out of its field if it is there. In a full field, it displaces the oldest. */
export function toggled(prompt: Prompt, draft: Draft, at: number, choice: Choice): Draft {
  const alone = prompt.distinct && typeof choice === "number";
  return prompt.fields.map((field, index) => {
    const part = draft[index] ?? [];
    const others = part.filter((each) => each !== choice);
    if (index !== at) return alone ? others : part;
    return others.length < part.length ? others : [...part, choice].slice(-field.most);
  });
}

/** The field that a tap on a seat is meant for, or -1. */
export function fieldFor(prompt: Prompt, draft: Draft, seat: number): number {
  const fitting = prompt.fields.flatMap((field, at) => (field.choices.includes(seat) ? [at] : []));
  const holding = fitting.find((at) => draft[at]?.includes(seat));
  const roomy = fitting.find((at) => (draft[at]?.length ?? 0) < (prompt.fields[at]?.most ?? 0));
  return (prompt.distinct ? (holding ?? roomy) : (roomy ?? holding)) ?? fitting.at(-1) ?? -1;
}

/** Whether a single tap answers. What cannot be taken back is confirmed, unless it is just a reply. */
export function answersAtOnce(prompt: Prompt): boolean {
  const [field, ...more] = prompt.fields;
  if (more.length > 0 || (field && field.fewest > 1)) return false;
  if (!prompt.final) return true;
  if (prompt.kind === "ability" || prompt.ability === "step-down") return false;
  return !field || (field.kind === "word" && field.most === 1);
}
