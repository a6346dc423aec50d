import { useState } from "preact/hooks";
import { t } from "../i18n/interface";
import { Button } from "./Button";
import { Notice } from "./Notice";

interface Props {
  icon: string;
  label: string;
  /** What will follow, said before it is done. */
  warning: string;
  onConfirm: () => unknown;
}

/** The button that had the focus has just been replaced. */
export function focusFirstButton(row: HTMLElement | null) {
  row?.querySelector("button")?.focus();
}

/** A button for what cannot be undone. */
export function Confirm({ icon, label, warning, onConfirm }: Props) {
  const [asking, setAsking] = useState(false);
  if (!asking) {
    return (
      <Button icon={icon} onClick={() => setAsking(true)}>
        {label}
      </Button>
    );
  }
  return (
    <Notice danger icon={icon}>
      <div class="stack">
        <p role="alert">{warning}</p>
        <div class="row" ref={focusFirstButton}>
          <Button onClick={() => setAsking(false)}>{t("cancel")}</Button>
          <Button
            look="primary"
            onClick={() => {
              setAsking(false);
              onConfirm();
            }}
          >
            {label}
          </Button>
        </div>
      </div>
    </Notice>
  );
}
