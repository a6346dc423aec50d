import { t } from "../../i18n/interface";
import { UNITS, type Unit, unitOf } from "../../i18n/time";
import { Field, NumberInput } from "../../ui/fields";

interface Props {
  label: string;
  hint?: string;
  /** In seconds. */
  value: number;
  onChange: (seconds: number) => unknown;
}

/** A length of time, as a number and a unit. */
export function LengthField({ label, hint, value, onChange }: Props) {
  const unit = unitOf(value);
  const count = value / UNITS[unit];
  return (
    <Field label={label} hint={hint} inline>
      {(id) => (
        <span class="length">
          <NumberInput id={id} value={count} onChange={(typed) => onChange(typed * UNITS[unit])} />
          <select
            aria-label={t("unit-of", { what: label })}
            value={unit}
            onChange={({ currentTarget }) =>
              onChange((count || 1) * UNITS[currentTarget.value as Unit])
            }
          >
            {Object.keys(UNITS).map((each) => (
              <option key={each} value={each}>
                {t(`unit-${each}`)}
              </option>
            ))}
          </select>
        </span>
      )}
    </Field>
  );
}
