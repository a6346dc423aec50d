// A phase's actions: who acted on one side, whom they reached on the other, and a line between.

import type { Arrow, ReplayPhase, SeatView } from "../../api/protocol";
import { type Speaker, useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Icon } from "../../ui/Icon";
import { phaseName } from "../log/entries";
import "./diagram.css";

const INTENTS = {
  harm: "swords",
  hinder: "ban",
  help: "hand-heart",
  learn: "eye",
  other: "sparkles",
};
const FATES = {
  chosen: "",
  done: "",
  killed: "skull",
  backfired: "undo-2",
  stopped: "shield-check",
  failed: "x",
};

interface Props {
  summary: ReplayPhase;
  seats: SeatView[];
  /** It shows what came of every action, not only what one viewer saw chosen. */
  whole: boolean;
}

/** Its targets and whoever died of it. An action with neither falls on its own user. */
function endsOf({ targets, victims, actor }: Arrow): number[] {
  const reached = [...new Set([...targets, ...(victims ?? [])])];
  return reached.length ? reached : [actor];
}

const victimsOf = ({ fate, victims, targets }: Arrow) =>
  fate === "killed" ? (victims ?? targets) : [];

export function ActionDiagram({ summary, seats, whole }: Props) {
  const words = useWords();
  const targets = [
    ...new Set(summary.arrows.flatMap((arrow) => [...endsOf(arrow), ...(arrow.aimed_at ?? [])])),
  ];
  // With the actions in the order of their targets, few lines cross.
  const rank = (arrow: Arrow) => targets.indexOf(endsOf(arrow)[0] ?? 0);
  const arrows = summary.arrows.toSorted((one, other) => rank(one) - rank(other));
  const roleOf = (seat: number) => {
    const role = seats.find(({ id }) => id === seat)?.identity.role;
    return role && words.term("role", role);
  };
  const line = (row: number, seat: number) => {
    const from = (row + 0.5) / arrows.length;
    const to = (targets.indexOf(seat) + 0.5) / targets.length;
    return `M0 ${from}C.55 ${from} .45 ${to} 1 ${to}`;
  };
  const phase = phaseName(summary.phase, words);
  return (
    <section class="card stack">
      <h2 class="eyebrow">{t(whole ? "replay-actions" : "replay-actions-seen", { phase })}</h2>
      <div class="diagram" style={{ "--rows": Math.max(arrows.length, targets.length) }}>
        <ol>
          {arrows.map((arrow, row) => (
            <li key={row} class={`diagram-action ${arrow.intent} ${arrow.fate}`}>
              <span class="unseen">{spoken(arrow, words)}</span>
              <span class="diagram-node" aria-hidden="true">
                <span class="diagram-disc">
                  <Icon name={INTENTS[arrow.intent]} />
                </span>
                <span class="diagram-words">
                  <bdi>{words.name(arrow.actor)}</bdi>
                  <span>{words.term("ability", arrow.ability)}</span>
                </span>
                {arrow.fate !== "killed" && FATES[arrow.fate] && <Icon name={FATES[arrow.fate]} />}
              </span>
            </li>
          ))}
        </ol>
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          {arrows.map((arrow, row) => (
            <g key={row} class={`${arrow.intent} ${arrow.fate}`}>
              {arrow.aimed_at?.map((seat) => (
                <path key={seat} class="aimed" d={line(row, seat)} />
              ))}
              {endsOf(arrow).map((seat) => (
                <path key={`to ${seat}`} d={line(row, seat)} />
              ))}
            </g>
          ))}
        </svg>
        <ul aria-hidden="true">
          {targets.map((seat) => (
            <li key={seat}>
              <span class="diagram-node diagram-target">
                <span class="diagram-words">
                  <bdi>{words.name(seat)}</bdi>
                  <span>{roleOf(seat)}</span>
                </span>
                {arrows.some((arrow) => victimsOf(arrow).includes(seat)) && (
                  <Icon name={FATES.killed} />
                )}
              </span>
            </li>
          ))}
        </ul>
      </div>
      <Legend arrows={arrows} />
    </section>
  );
}

function spoken(arrow: Arrow, words: Speaker): string {
  const action = t("replay-arrow", {
    actor: words.name(arrow.actor),
    ability: words.term("ability", arrow.ability),
    targets: words.seats(endsOf(arrow)),
    fate: arrow.fate,
  });
  const { aimed_at: aimed } = arrow;
  return aimed ? t("replay-arrow-moved", { action, aimed: words.seats(aimed) }) : action;
}

function Legend({ arrows }: { arrows: Arrow[] }) {
  const fates = [...new Set(arrows.map(({ fate }) => fate))].filter((fate) => FATES[fate]);
  const moved = arrows.some(({ aimed_at }) => aimed_at);
  if (!fates.length && !moved) return null;
  return (
    <p class="row soft diagram-legend" aria-hidden="true">
      {fates.map((fate) => (
        <span key={fate}>
          <Icon name={FATES[fate]} /> {t(`replay-fate-${fate}`)}
        </span>
      ))}
      {moved && (
        <span>
          <Icon name="ellipsis" /> {t("replay-fate-aimed")}
        </span>
      )}
    </p>
  );
}
