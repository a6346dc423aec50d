import { isolate, list, t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { useKept, useRoom } from "../room/context";

/** Where the players' posts go. It stays in a lobby, and in a game until it is closed. */
export default function ModelNotice() {
  const { models = [], stage } = useRoom().room;
  const services = [...new Set(models.map(({ service }) => service))];
  const seen = useKept("models.seen", "");
  const key = services.join("\n");
  if (stage !== "lobby" && seen.value === key) return null;
  return (
    <div role="status">
      <Notice icon="sparkles">
        <div class="row tight">
          <span class="grow">{t("models-notice", { services: list(services.map(isolate)) })}</span>
          {stage !== "lobby" && (
            <Button icon="x" look="quiet" label={t("close")} onClick={() => (seen.value = key)} />
          )}
        </div>
      </Notice>
    </div>
  );
}
