import { useState } from "preact/hooks";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Feed } from "../../ui/Feed";
import { useKept, useRoom } from "../room/context";
import { FaceDownNotice } from "../room/FaceDownNotice";
import { EntryLine, isRoutine, PHASE_BEGAN } from "./entries";

const FILTERS = ["everything", "news", "private"] as const;
const PAGE = 300;

export default function Log() {
  const { log: whole, room } = useRoom();
  // A resolver's ballots only stand in for those of the thread.
  const log = whole.filter((entry) => !room.resolver || entry.private || entry.fact !== "voted");
  const kept = useKept<(typeof FILTERS)[number]>("log-filter", "everything", { perTab: true });
  const filter = kept.value;
  const [depth, setDepth] = useState(PAGE);
  const entries = log.filter((entry) => {
    if (entry.bulletin) return false;
    if (filter === "private") return entry.private || entry.fact === PHASE_BEGAN;
    return filter === "everything" || !isRoutine(entry);
  });
  return (
    <div class="feed-panel">
      <fieldset class="row feed-tools" aria-label={t("log-filter")}>
        {FILTERS.map((each) => (
          <Button
            key={each}
            look="small"
            pressed={each === filter}
            onClick={() => {
              kept.value = each;
            }}
          >
            {t(`log-${each}`)}
          </Button>
        ))}
      </fieldset>
      <FaceDownNotice words={t("card-hides-lines")} />
      <Feed key={filter} label={t("tab-log")}>
        {entries.length > depth && (
          <Button icon="chevron-up" look="small" onClick={() => setDepth(depth + PAGE)}>
            {t("earlier")}
          </Button>
        )}
        <ol>
          {entries.slice(-depth).map((entry) => (
            <EntryLine key={entry.number} entry={entry} />
          ))}
        </ol>
      </Feed>
    </div>
  );
}
