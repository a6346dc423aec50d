import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { useKept, useRoom } from "../room/context";
import { faultOf } from "./Webhook";

/** Tells a host who is at the table, once. The desk goes on saying it. */
export default function WebhookFault() {
  const { room } = useRoom();
  const fault = `${room.webhook} ${room.webhook_fault}`;
  const seen = useKept("webhook.fault", "");
  if (seen.value === fault) return null;
  return (
    <div role="alert">
      <Notice danger>
        <div class="row tight">
          <span class="grow">{faultOf(room)}</span>
          <Button icon="x" look="quiet" label={t("close")} onClick={() => (seen.value = fault)} />
        </div>
      </Notice>
    </div>
  );
}
