import type { View } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { isolate, t } from "../../i18n/interface";
import { Icon } from "../../ui/Icon";
import "./votes.css";

const MOST_SPEAKERS = 4;
const ICONS: Record<string, string> = { candidates: "flag", nominees: "gavel", tied: "scale" };

export const shortlistIcon = (kind: string) => ICONS[kind] ?? "list";

/** Who is up for a vote, who speaks next, and whether the ballots can be seen. */
export function Lineup({ view: { step, polls } }: { view: View }) {
  const words = useWords();
  const { shortlist, next_speakers: turns = [] } = step ?? {};
  const sealed = polls.some((poll) => poll.sealed);
  if (!shortlist && turns.length === 0 && !sealed) return null;
  const inOrder = (seats: number[]) =>
    seats.map((seat) => isolate(words.name(seat))).join(t("lineup-then"));
  // "And 1 more" is no shorter than the name.
  const named = turns.length === MOST_SPEAKERS + 1 ? turns : turns.slice(0, MOST_SPEAKERS);
  return (
    <ul class="lineup">
      {shortlist && (
        <li>
          <Icon name={shortlistIcon(shortlist.kind)} />
          {t(`shortlist-${shortlist.kind}`, { names: inOrder(shortlist.seats) })}
        </li>
      )}
      {turns.length > 0 && (
        <li class="soft">
          <Icon name="mic" />
          {t("next-speakers", { names: inOrder(named), more: turns.length - named.length })}
        </li>
      )}
      {sealed && (
        <li class="soft">
          <Icon name="lock-keyhole" />
          {t("vote-sealed-about")}
        </li>
      )}
    </ul>
  );
}
