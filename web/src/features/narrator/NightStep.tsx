import { useState } from "preact/hooks";
import type { Opening, View } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { Prompts } from "../prompts/Prompts";
import { useReference } from "../reference/context";
import { Board } from "../table/Board";
import { type Narration, useAnswersFor } from "./cue";
import { Bar, NextButton, Secrets, short } from "./parts";

/** One call, or the silent rounds, while the table has its eyes closed. */
export function NightStep({ view, narration }: { view: View; narration: Narration }) {
  const { cue, tap } = narration;
  const { openings = [], awake = [], blind, carried } = cue;
  const words = useWords();
  const [singled, setSingled] = useState<Opening>();
  const opening = singled ?? openings[0];
  // Once one member of a blind team has chosen alone, so do the rest.
  const alone = !!blind && (!!singled || openings.length < awake.length);
  const answers = useAnswersFor(narration, opening, alone);
  const pass = words.first(...answers.prompts.map(({ ability }) => `narrate-pass-${ability}`));
  const icon = useReference().role(cue.role)?.icon ?? (cue.kind === "call" ? "users" : "moon-star");
  const woken =
    cue.kind === "rounds" ? cue.secrets?.flatMap(({ seats }) => seats) : blind ? [] : awake;
  const undecided = answers.prompts.some(({ chosen }) => chosen === null);
  const declined = cue.answered ? "nothing-more" : "no-choice";
  return (
    <>
      <Secrets secrets={cue.secrets} />
      {alone && opening && (
        <h2 class="eyebrow">{t("acting", { name: words.name(opening.seat) })}</h2>
      )}
      {carried && openings.length > 1 && (
        <Select
          inline
          label={t("carried-out-by")}
          value={opening?.seat}
          choices={openings.map(({ seat }) => [seat, words.name(seat)] as const)}
          onChange={(seat) => setSingled(openings.find((each) => each.seat === seat))}
        />
      )}
      <Prompts answers={answers} uses={opening?.uses} />
      <Board
        view={{ ...view, polls: [], step: null, result: null }}
        answers={answers}
        compact={short.value}
        signsOf={(seat) => (woken?.includes(seat) ? [{ icon: "eye", label: t("seat-awake") }] : [])}
      >
        <span class="emblem">
          <Icon name={icon} />
        </span>
      </Board>
      {blind && !alone && openings.length > 1 && (
        <Button look="small" icon="split" onClick={() => setSingled(openings[0])}>
          {t("choose-singly")}
        </Button>
      )}
      <Bar>
        <NextButton
          answers={answers}
          label={pass ?? t(undecided ? declined : cue.kind === "rounds" ? "wake-table" : "go-on")}
          look={undecided ? "" : "primary"}
          onClick={() => tap({ type: "onward" })}
        />
      </Bar>
    </>
  );
}
