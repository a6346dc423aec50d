import { useEffect, useRef, useState } from "preact/hooks";
import type { Cue, Narrate, Opening, Request } from "../../api/protocol";
import { type Answers, useAnswers } from "../prompts/answers";
import { useRoom } from "../room/context";

const RETRY_MS = 1000;

export interface Narration {
  cue: Cue;
  /** A tap is on its way, and the cue is about to change. */
  busy: boolean;
  tap: (tap: Narrate["tap"]) => Promise<void>;
  undo: () => Promise<void>;
}

/** The narrator's present cue, once it has come. */
export function useNarration(): Narration | undefined {
  const { connection, ask, log } = useRoom();
  const [cue, setCue] = useState<Cue>();
  const [busy, setBusy] = useState(false);
  const sending = useRef(false);
  const wanted = useRef(0);
  /** It keeps trying until it is overtaken, since an old cue would be taken for the present one. */
  async function refresh() {
    const mine = ++wanted.current;
    while (mine === wanted.current) {
      const fresh = await connection.get<Cue>("/cue").catch(() => null);
      if (fresh) return setCue((old) => (old && old.number > fresh.number ? old : fresh));
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
  useEffect(() => {
    if (!sending.current) refresh();
  }, [connection.epoch.value, log.length]);
  useEffect(() => () => void wanted.current++, []);

  async function send(request: Request) {
    if (sending.current) return;
    sending.current = true;
    setBusy(true);
    await ask(request);
    await refresh();
    sending.current = false;
    setBusy(false);
  }
  return (
    cue && {
      cue,
      busy,
      tap: (tap) => send({ type: "narrate", cue: cue.number, tap }),
      undo: () => send({ type: "undo", cue: cue.number }),
    }
  );
}

/** Answers for one player. Since any tap can be undone, a choice counts once it is whole. */
export function useAnswersFor({ cue, tap }: Narration, opening?: Opening, alone = false): Answers {
  const prompts = (opening?.prompts ?? []).map((prompt) => ({
    ...prompt,
    final: true,
    awaited: true,
    // At night, going on is the pass. Only a choice that stands from before needs taking back.
    can_pass: prompt.can_pass && (!cue.eyes_closed || prompt.chosen !== null),
    answered: prompt.chosen !== null,
  }));
  const seat = opening?.seat ?? -1;
  const answers = useAnswers(prompts, cue.number * 100 + seat, (answer) =>
    tap({
      type: "choose",
      seat,
      alone,
      ability: answer.ability,
      choices: answer.type === "act" ? answer.choices : null,
    }),
  );
  // Read while rendering, so that a change to the draft renders again.
  const prompt = prompts.find(answers.unconfirmed);
  useEffect(() => {
    if (!prompt) return;
    const draft = answers.draftOf(prompt);
    const open = prompt.fields.filter(({ most }, at) => (draft[at]?.length ?? 0) < most);
    const [last, ...more] = open;
    const [only, ...others] = last?.choices ?? [];
    if (!last) answers.confirm(prompt);
    else if (prompt.fields.length > 1 && !more.length && only !== undefined && !others.length) {
      const at = prompt.fields.indexOf(last);
      if (!draft[at]?.length) answers.pick(prompt, at, only);
    }
  });
  return answers;
}
