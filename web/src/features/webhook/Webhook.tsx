import { useAttempt } from "../../api/problems";
import type { RoomInfo } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { language, t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Form, TextField } from "../../ui/fields";
import { Problem } from "../../ui/Notice";
import { toast } from "../../ui/toasts";
import { useKept, useRoom } from "../room/context";

export function faultOf({ webhook, webhook_fault: status }: RoomInfo): string {
  if (typeof status !== "number") return "";
  if (webhook) return t("webhook-refused", { status });
  return t(status ? "webhook-gone" : "webhook-silent", { status });
}

export function Webhook() {
  const { room, connection } = useRoom();
  const { attempt, busy, problem } = useAttempt(useWords());
  const url = useKept("webhook.url", "");
  const seen = useKept("webhook.fault", "");
  const set = (to: string | null) =>
    attempt(async () => {
      await connection.send({ type: "set-webhook", url: to, language: language.value });
      if (to) url.value = "";
      seen.value = "";
      toast(t("saved"));
    });
  return (
    <>
      <p class="soft">{t(room.webhook ? "webhook-on" : "webhook-about")}</p>
      <Form class="with-button" onSubmit={() => set(url.value)}>
        <TextField
          required
          type="url"
          label={t("webhook-url")}
          value={url.value}
          onChange={(typed) => (url.value = typed)}
        />
        <Button disabled={busy}>{t("save")}</Button>
      </Form>
      <Problem words={problem || faultOf(room)} />
      {room.webhook && (
        <Confirm
          icon="webhook-off"
          label={t("webhook-stop")}
          warning={t("webhook-stop-about")}
          onConfirm={() => set(null)}
        />
      )}
    </>
  );
}
