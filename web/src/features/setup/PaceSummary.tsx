import type { Ends, Lasts } from "../../api/protocol";
import { list, number, t } from "../../i18n/interface";
import { length, moment, weekday } from "../../i18n/time";
import { useRoom } from "../room/context";
import "./setup.css";

function described(span: Lasts | Ends | null, zone: string): string {
  if (!span) return t("span-ruleset");
  if (span.type === "lasts") return length(span.seconds);
  const days = list(span.weekdays.map(weekday));
  return t(days ? "span-weekly" : "span-daily", { days, time: span.time, zone });
}

/** The room's settings, for those who cannot change them. */
export function PaceSummary() {
  const { pace, starts_at: start, capacity, idling } = useRoom().room.settings;
  const lines = {
    "starts-at": start !== null && moment(start),
    capacity: capacity !== null && number(capacity),
    "pace-day": described(pace.day, pace.zone),
    "pace-night": described(pace.night, pace.zone),
    "pace-other": described(pace.other_steps, pace.zone),
    "idle-silent": idling.silent_seconds > 0 && length(idling.silent_seconds),
    "idle-offline": idling.offline_seconds > 0 && length(idling.offline_seconds),
  };
  return (
    <dl class="stack">
      {Object.entries(lines).map(
        ([label, value]) =>
          value && (
            <div key={label} class="setting">
              <dt>{t(label)}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
