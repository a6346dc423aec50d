// The lines of the game's log, wherever they are shown.

import type { Entry, Phase } from "../../api/protocol";
import { capitalized, type Speaker, useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Icon } from "../../ui/Icon";
import { memo } from "../../ui/memo";
import "./entries.css";

/** The table already shows these, so only the log lists them. */
const ROUTINE = ["voted", "withdrew", "chose", "passed", "clock-adjusted", "cast-announced"];
/** The card and the seats show these, so they are no news. */
const OF_THE_CARD = ["role-received", "group-met"];
const ICONS: Record<string, string> = {
  died: "skull",
  declared: "message-square-quote",
  condemned: "gavel",
  returned: "heart-pulse",
  voted: "vote",
  "lot-drawn": "dices",
  "game-ended": "trophy",
};

export const PHASE_BEGAN = "phase-began";

export const isRoutine = ({ fact }: Entry) => ROUTINE.includes(fact);

/** A bulletin is a whole page with a place of its own, and lines meant for others are for the log. */
export const isNews = (entry: Entry) =>
  !entry.bulletin && !entry.told && !isRoutine(entry) && !OF_THE_CARD.includes(entry.fact);

export const isStatement = ({ fact }: Entry) => fact === "declared";

export const isOwnSecret = (entry: Entry) => entry.private && !entry.told;

export const phaseIcon = ([kind]: Phase) => (kind === "day" ? "sun" : "moon-star");

export function phaseName([kind, number]: Phase, words: Speaker): string {
  return words.say({ key: `phase-${kind}`, args: { number } });
}

export const EntryLine = memo(({ entry }: { entry: Entry }) => {
  const words = useWords();
  if (entry.fact === PHASE_BEGAN) {
    return (
      <li class="entry-phase">
        <Icon name={phaseIcon(entry.phase)} />
        {phaseName(entry.phase, words)}
      </li>
    );
  }
  const look = isOwnSecret(entry) ? "private" : entry.told || isRoutine(entry) ? "routine" : "";
  return (
    <li class={`entry ${look}`} data-fact={entry.fact}>
      <Icon name={entry.private ? "lock-keyhole" : (ICONS[entry.fact] ?? "megaphone")} />
      <span class="grow">
        {isOwnSecret(entry) && <span class="unseen">{t("entry-private")} </span>}
        {entry.told && (
          <b class="entry-told">
            {entry.told.length
              ? t("entry-told", { names: words.seats(entry.told) })
              : t("entry-untold")}
          </b>
        )}
        {capitalized(words.say(entry.text))}
      </span>
    </li>
  );
});
