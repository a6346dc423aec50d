import { useId } from "preact/hooks";
import type { Ends, Lasts, Pace } from "../../api/protocol";
import { t } from "../../i18n/interface";
import { DAY, HOUR, weekday } from "../../i18n/time";
import { Button } from "../../ui/Button";
import { Select, TextField } from "../../ui/fields";
import { LengthField } from "./LengthField";
import { ends, lasts } from "./paces";

type Span = Lasts | Ends | null;

const WEEK = [0, 1, 2, 3, 4, 5, 6];
const FRESH: Record<string, Span> = {
  ruleset: null,
  lasts: lasts(DAY),
  ends: ends("21:00", [], HOUR),
};

export function PaceFields({ pace, onChange }: { pace: Pace; onChange: (pace: Pace) => void }) {
  const zones = useId();
  return (
    <>
      <SpanFields
        label={t("pace-day")}
        span={pace.day}
        onChange={(day) => onChange({ ...pace, day })}
      />
      <SpanFields
        label={t("pace-night")}
        span={pace.night}
        onChange={(night) => onChange({ ...pace, night })}
      />
      <SpanFields
        label={t("pace-other")}
        kinds={["ruleset", "lasts"]}
        span={pace.other_steps}
        onChange={(span) =>
          onChange({ ...pace, other_steps: span?.type === "lasts" ? span : null })
        }
      />
      <TextField
        label={t("zone")}
        hint={t("zone-about")}
        list={zones}
        value={pace.zone}
        onChange={(zone) => onChange({ ...pace, zone })}
      />
      <datalist id={zones}>
        {Intl.supportedValuesOf?.("timeZone").map((zone) => (
          <option key={zone} value={zone} />
        ))}
      </datalist>
    </>
  );
}

interface SpanProps {
  label: string;
  kinds?: string[];
  span: Span;
  onChange: (span: Span) => void;
}

function SpanFields({ label, kinds = Object.keys(FRESH), span, onChange }: SpanProps) {
  return (
    <fieldset class="stack settings-group" aria-label={label}>
      <Select
        label={label}
        value={span?.type ?? "ruleset"}
        choices={kinds.map((kind) => [kind, t(`span-${kind}`)])}
        onChange={(kind) => onChange(FRESH[kind] ?? null)}
      />
      {span?.type === "lasts" && (
        <LengthField
          label={t("span-length")}
          value={span.seconds}
          onChange={(seconds) => onChange({ ...span, seconds })}
        />
      )}
      {span?.type === "ends" && <Calendar span={span} onChange={onChange} />}
      {span && (
        <LengthField
          label={t("span-minimum")}
          value={span.minimum}
          onChange={(minimum) => onChange({ ...span, minimum })}
        />
      )}
    </fieldset>
  );
}

function Calendar({ span, onChange }: { span: Ends; onChange: (span: Ends) => void }) {
  const toggle = (day: number) =>
    onChange({
      ...span,
      weekdays: WEEK.filter((each) => span.weekdays.includes(each) !== (each === day)),
    });
  return (
    <>
      <TextField
        inline
        required
        label={t("span-time")}
        type="time"
        value={span.time}
        onChange={(time) => onChange({ ...span, time })}
      />
      <fieldset class="row tight" aria-label={t("span-weekdays")}>
        {WEEK.map((day) => (
          <Button
            key={day}
            look="small"
            pressed={span.weekdays.includes(day)}
            onClick={() => toggle(day)}
          >
            {weekday(day)}
          </Button>
        ))}
      </fieldset>
      {span.weekdays.length === 0 && <p class="soft">{t("span-any-day")}</p>}
    </>
  );
}
