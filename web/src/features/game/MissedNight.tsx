import { useEffect, useRef, useState } from "preact/hooks";
import type { Entry, Phase } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Icon } from "../../ui/Icon";
import { PHASE_BEGAN, phaseName } from "../log/entries";
import { GLANCE_MS } from "../log/headlines";

/** For a moment, a night that ended as it began: bots need no time, and the reader had no move. */
export function useMissedNight(log: Entry[], phase: Phase): Phase | null {
  const last = log.findLast((entry) => entry.fact === PHASE_BEGAN && entry.phase[0] === "night");
  const seen = useRef({ night: last?.phase[1], since: -Infinity });
  const [missed, setMissed] = useState<Phase | null>(null);
  useEffect(() => {
    const [night, now] = [last?.phase[1], performance.now()];
    if (night !== seen.current.night) seen.current = { night, since: now };
    const left = seen.current.since + GLANCE_MS - now;
    setMissed(last && phase[0] === "day" && left > 0 ? last.phase : null);
    const timer = setTimeout(() => setMissed(null), Math.max(0, left));
    return () => clearTimeout(timer);
  }, [phase.join()]);
  return missed;
}

export function MissedNight({ night }: { night: Phase }) {
  const words = useWords();
  return (
    <p class="card missed-night" role="status">
      <Icon name="moon-star" />
      {t("night-passes", { night: phaseName(night, words) })}
    </p>
  );
}
