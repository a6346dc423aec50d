import { personalLink } from "../../api/server";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { copy } from "../../ui/device";
import { toast } from "../../ui/toasts";
import { useKept, useRoom } from "../room/context";

/**
 * Safari forgets a site's storage after a week without a visit, and shares none with an app on the
 * home screen. The link itself is not drawn, since a screenshot of the table would give it away.
 */
export default function KeepLink() {
  const { room, connection } = useRoom();
  // A seat that has been moved has a new link.
  const mark = connection.token?.slice(-6) ?? "";
  const kept = useKept("kept-link", "");
  if (kept.value === mark) return null;

  function dismiss() {
    kept.value = mark;
    toast(t("keep-link-later"));
  }

  return (
    <section class="card stack" aria-label={t("keep-link")}>
      <p>
        <strong>{t("keep-link")}</strong> {t("keep-link-about")}
      </p>
      <div class="row tight">
        <Button
          icon="key-round"
          look="grow"
          onClick={() => copy(personalLink(room.code, connection.token))}
        >
          {t("keep-link-copy")}
        </Button>
        <Button onClick={dismiss}>{t("keep-link-done")}</Button>
      </div>
    </section>
  );
}
