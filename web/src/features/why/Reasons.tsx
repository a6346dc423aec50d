import type { Explanation, ReplayPhase } from "../../api/protocol";
import { capitalized, useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Collapsible } from "../../ui/Collapsible";
import { Icon } from "../../ui/Icon";
import { phaseName } from "../log/entries";
import "./reasons.css";

const ICONS = {
  death: "skull",
  survival: "shield-check",
  change: "refresh-cw",
  failure: "circle-x",
  diversion: "shuffle",
  other: "dot",
};

export function ReasonList({ explanations }: { explanations: Explanation[] }) {
  const words = useWords();
  return (
    <ul class="reasons">
      {explanations.map(({ topic, text, events }) => (
        <li key={events[0]} class={topic}>
          <Icon name={ICONS[topic]} />
          <span class="grow">{capitalized(words.say(text))}</span>
        </li>
      ))}
    </ul>
  );
}

/** A phase's explanations. Where they tell more than the viewer knew, they stay folded. */
export function Reasons({ summary, spoils }: { summary: ReplayPhase; spoils: boolean }) {
  const phase = phaseName(summary.phase, useWords());
  const list = <ReasonList explanations={summary.explanations} />;
  if (spoils) {
    return (
      <Collapsible title={t("replay-truth")} icon="lightbulb">
        {list}
      </Collapsible>
    );
  }
  return (
    <section class="card stack">
      <h2 class="eyebrow">{t("replay-why", { phase })}</h2>
      {list}
    </section>
  );
}
