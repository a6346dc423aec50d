import type { ComponentChildren } from "preact";
import { t } from "../i18n/interface";

interface Props {
  /** Beside the way home. */
  tools?: ComponentChildren;
  /** Classes for the main part. */
  look?: string;
  children: ComponentChildren;
}

/** A page of one column under the header. */
export function NarrowPage({ tools, look, children }: Props) {
  return (
    <div class="page narrow">
      <PageHeader>{tools}</PageHeader>
      <main class={look}>{children}</main>
    </div>
  );
}

/** The way home, with room beside it for a page's own buttons. */
export function PageHeader({ children }: { children?: ComponentChildren }) {
  return (
    <header class="page-header row tight">
      <span class="grow">
        <a class="wordmark" href="/">
          <img src="/favicon.svg" alt="" width="32" height="32" />
          {t("app-name")}
        </a>
      </span>
      {children}
    </header>
  );
}
