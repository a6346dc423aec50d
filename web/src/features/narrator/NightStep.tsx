import type { View } from "../../api/protocol";
import { t } from "../../i18n/interface";
import { Icon } from "../../ui/Icon";
import { Prompts } from "../prompts/Prompts";
import { useReference } from "../reference/context";
import { Board } from "../table/Board";
import { type Narration, useAnswersFor } from "./cue";
import { Bar, NextButton, Secrets, short } from "./parts";

/** One call, or the silent rounds, while the table has its eyes closed. */
export function NightStep({ view, narration }: { view: View; narration: Narration }) {
  const { cue, tap } = narration;
  const opening = cue.openings?.[0];
  const answers = useAnswersFor(narration, opening);
  const icon = useReference().role(cue.role)?.icon ?? (cue.kind === "call" ? "users" : "moon-star");
  const woken = cue.kind === "rounds" ? cue.secrets?.flatMap(({ seats }) => seats) : cue.awake;
  const undecided = answers.prompts.some(({ chosen }) => chosen === null);
  return (
    <>
      <Secrets secrets={cue.secrets} />
      <Prompts answers={answers} uses={opening?.uses} />
      <Board
        view={{ ...view, polls: [], result: null }}
        answers={answers}
        compact={short.value}
        signsOf={(seat) => (woken?.includes(seat) ? [{ icon: "eye", label: t("seat-awake") }] : [])}
      >
        <span class="emblem">
          <Icon name={icon} />
        </span>
      </Board>
      <Bar>
        <NextButton
          answers={answers}
          label={t(undecided ? "no-choice" : cue.kind === "rounds" ? "wake-table" : "go-on")}
          look={undecided ? "" : "primary"}
          onClick={() => tap({ type: "onward" })}
        />
      </Bar>
    </>
  );
}
