// Which prompts a player's screen shows, and how one whose card is down is led to the others.

import { useState } from "preact/hooks";
import type { View } from "../../api/protocol";
import { capitalized, useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { isOwnSecret, PHASE_BEGAN } from "../log/entries";
import { type Answers, useAnswers } from "../prompts/answers";
import { useDecoy } from "../prompts/decoy";
import { useRoom } from "../room/context";
import { FaceDownNotice } from "../room/FaceDownNotice";
import { turnCard } from "../room/facedown";

const BRIEFING = "pointed-out";

export interface Moves {
  answers: Answers;
  /** The card is down, in a step that may wait for a secret move. It goes by public facts alone. */
  called: boolean;
  /** The card is down, but this step's prompts are shown. */
  peeking: boolean;
  peek: (on: boolean) => void;
}

export function useMoves(view: View): Moves {
  const { faceDown, whole } = useRoom();
  const [peekedAt, setPeekedAt] = useState<number | null>(null);
  const { view: own, answer } = useDecoy(whole.view ?? view);
  const step = view.step?.number ?? -1;
  const peeking = faceDown && peekedAt === step;
  const hidden = faceDown && !peeking;
  const speaker = view.step?.speaker ?? null;
  // A step that is plainly about something else keeps no secret move waiting.
  const plain = speaker !== null || !!view.step?.poll;
  const mayWait = view.prompts.length === 0 && (speaker === view.seat || !plain);
  return {
    answers: useAnswers(hidden ? view.prompts : own.prompts, step, answer),
    called: hidden && (view.phase[0] === "night" || mayWait),
    peeking,
    peek: (on) => setPeekedAt(on ? step : null),
  };
}

/** What the reader was shown for this step's move, such as the night's victim. */
export function Briefings({ peeking }: Moves) {
  const room = useRoom();
  const words = useWords();
  const { log } = peeking ? room.whole : room;
  const shown = log
    .slice(log.findLastIndex(({ fact }) => fact === PHASE_BEGAN))
    .findLast((entry) => entry.fact === BRIEFING && isOwnSecret(entry));
  if (!shown || !room.view?.step) return null;
  return (
    <p class="briefing" role="status">
      <Icon name="eye" /> {capitalized(words.say(shown.text))}
    </p>
  );
}

/** Round one table the card stays down, and only the move is shown, until its step ends. */
export function SecretMoves({ called, peeking, peek }: Moves) {
  const room = useRoom();
  const overlooked = room.room.gathering === "phones";
  if (peeking) {
    return (
      <Button icon="eye-off" look="small" onClick={() => peek(false)}>
        {t("move-hide")}
      </Button>
    );
  }
  if (!called) return <FaceDownNotice words={t("card-hides")} />;
  return (
    <section class="prompts">
      <div class="prompt due">
        <div class="prompt-question">
          <Icon name="eye-closed" />
          <h2>{t("card-is-down")}</h2>
        </div>
        <Button
          look="primary grow"
          onClick={() => (overlooked ? peek(true) : turnCard(room, true))}
        >
          {t(overlooked ? "move-show" : "card-turn")}
        </Button>
      </div>
    </section>
  );
}
