import type { Connection } from "../../api/connection";
import type { Refusal } from "../../api/protocol";
import { useSpeaker } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Notice } from "../../ui/Notice";

/** Says that the line is down, or why the server keeps it waiting. */
export function Reconnecting({ connection }: { connection: Connection }) {
  const refusal = connection.holdUp.value;
  if (!refusal && !connection.lost.value) return null;
  return <Notice icon="wifi-off">{refusal ? <Why refusal={refusal} /> : t("reconnecting")}</Notice>;
}

function Why({ refusal }: { refusal: Refusal }) {
  return useSpeaker(undefined)?.say(refusal.text) ?? t("reconnecting");
}

/** A room's page before its first snapshot. */
export function Connecting({ connection }: { connection: Connection }) {
  return (
    <main class="page narrow">
      <Reconnecting connection={connection} />
    </main>
  );
}
