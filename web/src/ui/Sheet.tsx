import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useBack } from "../browser/history";
import { t } from "../i18n/interface";
import { Button } from "./Button";
import { TapGuard } from "./TapGuard";
import { Toasts } from "./toasts";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. On a phone it rises from the bottom. */
export function Sheet({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    // A dialog gives the focus back when it is closed, but not when it is taken off the page.
    return () => queueMicrotask(() => opener?.focus());
  }, []);
  const close = () => dialog.current?.close();
  useBack(close);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself
    <dialog
      class="sheet"
      ref={dialog}
      aria-labelledby={heading}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <header class="row tight">
        <h2 id={heading} class="grow">
          {title}
        </h2>
        <Button icon="x" label={t("close")} look="quiet" onClick={close} />
      </header>
      <div class="stack">{children}</div>
      <Toasts />
      <TapGuard />
    </dialog>
  );
}
