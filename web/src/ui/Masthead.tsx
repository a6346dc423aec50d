import type { ComponentChildren } from "preact";
import { t } from "../words/interface";

/** The way home, with room beside it for a page's own buttons. */
export function Masthead({ children }: { children?: ComponentChildren }) {
  return (
    <header class="masthead row tight">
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
