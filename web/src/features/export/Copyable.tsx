import { remembered } from "../../browser/storage";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { copy } from "../../ui/device";
import "./export.css";

const FORMATS = ["bbcode", "markdown"];

/** What the reader's forum takes. */
export const format = remembered("forum-format", "bbcode");

export function FormatChoice() {
  return (
    <fieldset class="row tight" aria-label={t("format")}>
      {FORMATS.map((each) => (
        <Button
          key={each}
          look="small"
          pressed={each === format.value}
          onClick={() => {
            format.value = each;
          }}
        >
          {t(`format-${each}`)}
        </Button>
      ))}
    </fieldset>
  );
}

/** A text that is here already, so that one tap copies it in any browser. */
export function Copyable({ label, text }: { label: string; text: string }) {
  return (
    <fieldset class="stack copyable" aria-label={label}>
      <div class="row tight">
        <b class="grow">{label}</b>
        <Button icon="copy" look="small" onClick={() => copy(text)}>
          {t("copy-text")}
        </Button>
      </div>
      <textarea readOnly rows={4} dir="auto" aria-label={label} value={text} />
    </fieldset>
  );
}
