import { t } from "../i18n/interface";
import { NarrowPage } from "./page";

export default function NotFound({ reason = t("not-found-reason") }: { reason?: string }) {
  return (
    <NarrowPage look="card stack">
      <h1>{t("not-found")}</h1>
      <p>{reason}</p>
      <a class="button primary" href="/">
        {t("go-home")}
      </a>
    </NarrowPage>
  );
}
