import { useEffect, useRef, useState } from "preact/hooks";
import { get, post } from "../../api/http";
import type { Course, DealtTable, PlainText, Review, Scenario } from "../../api/protocol";
import { remembered } from "../../browser/storage";
import { keepAsking } from "./polling";

const TYPING_PAUSE_MS = 300;

interface Draft {
  text: string;
  /** The built-in setup that it is, until it is edited. */
  base: string | null;
}

export interface SavedDraft {
  text: string;
  at: number;
}

export const draft = remembered<Draft | null>("studio-draft", null);
/** The edited drafts that something else took the place of, the latest first. */
export const savedDrafts = remembered<SavedDraft[]>("studio-shelf", []);

// Release 0.1.0 kept only one, under another name.
const lone = remembered<Draft | null>("studio-set-aside", null);
if (lone.value) saveDraft(lone.value.text);
lone.value = null;

export function edit(text: string) {
  draft.value = { text, base: null };
}

export function saveDraft(text: string, at = Date.now()) {
  discard(text);
  savedDrafts.value = [{ text, at }, ...savedDrafts.value].sort((one, other) => other.at - one.at);
}

export function discard(text: string) {
  savedDrafts.value = savedDrafts.value.filter((each) => each.text !== text);
}

function replaceDraft(next: Draft) {
  if (draft.value?.base === null && draft.value.text.trim()) saveDraft(draft.value.text);
  draft.value = next;
}

export async function startFrom(id: string) {
  const { text } = await get<PlainText>(`/setups/${id}/text`);
  replaceDraft({ text, base: id });
}

export function restore(text: string) {
  replaceDraft({ text, base: null });
  discard(text);
}

/** A draft that has no errors. */
export interface Sound {
  text: string;
  scenario: Scenario;
  tables: DealtTable[];
  course?: Course | null;
}

/** The review of this very text once it has come, and the latest text that was sound. */
export function useReview(text: string | undefined) {
  const [answer, setAnswer] = useState<{ text?: string; review?: Review; problem?: string }>({});
  const [sound, setSound] = useState<Sound>();
  const checking = useRef<Promise<unknown> | undefined>(undefined);
  useEffect(() => {
    if (text === undefined) return;
    return keepAsking({
      delay: TYPING_PAUSE_MS,
      // A slow check must not gather a queue of checks for texts that have since been changed.
      after: () => checking.current,
      ask() {
        const asked = post<Review>("/studio/review", { text });
        checking.current = asked.catch(() => {});
        return asked;
      },
      onAnswer(review) {
        setAnswer({ text, review });
        const { scenario, tables, course } = review;
        if (scenario) setSound({ text, scenario, tables, course });
      },
      onProblem: (problem) => setAnswer({ text, problem }),
    });
  }, [text]);
  const { review, problem = "" } = answer.text === text ? answer : {};
  return { review, problem, sound };
}
