import { useEffect, useState } from "preact/hooks";
import { get, post } from "../api/http";
import type { DealtTable, PlainText, Review, Scenario } from "../api/protocol";
import { remembered } from "../ui/memory";
import { keepAsking } from "./polling";

const TYPING_PAUSE_MS = 500;

interface Draft {
  text: string;
  /** The built-in setup that it is, until it is edited. */
  base: string | null;
}

export const draft = remembered<Draft | null>("studio-draft", null);
/** The last edited draft that a built-in setup took the place of. */
export const setAside = remembered<Draft | null>("studio-set-aside", null);

export function edit(text: string) {
  draft.value = { text, base: null };
}

export async function startFrom(id: string) {
  const { text } = await get<PlainText>(`/setups/${id}/text`);
  if (draft.value?.base === null) setAside.value = draft.value;
  draft.value = { text, base: id };
}

export function restore() {
  draft.value = setAside.value;
  setAside.value = null;
}

/** A draft that has no errors. */
export interface Sound {
  text: string;
  scenario: Scenario;
  tables: DealtTable[];
}

/** The review of this very text once it has come, and the latest text that was sound. */
export function useReview(text: string | undefined) {
  const [answer, setAnswer] = useState<{ text?: string; review?: Review; problem?: string }>({});
  const [sound, setSound] = useState<Sound>();
  useEffect(() => {
    if (text === undefined) return;
    return keepAsking({
      delay: TYPING_PAUSE_MS,
      ask: () => post<Review>("/studio/review", { text }),
      onAnswer(review) {
        setAnswer({ text, review });
        if (review.scenario) setSound({ text, scenario: review.scenario, tables: review.tables });
      },
      onProblem: (problem) => setAnswer({ text, problem }),
    });
  }, [text]);
  const { review, problem = "" } = answer.text === text ? answer : {};
  return { review, problem, sound };
}
