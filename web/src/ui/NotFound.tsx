import { t } from "../i18n/interface";
import { PageHeader } from "./PageHeader";

export default function NotFound({ reason = t("not-found-reason") }: { reason?: string }) {
  return (
    <div class="page narrow">
      <PageHeader />
      <main class="card stack">
        <h1>{t("not-found")}</h1>
        <p>{reason}</p>
        <a class="button primary" href="/">
          {t("go-home")}
        </a>
      </main>
    </div>
  );
}
