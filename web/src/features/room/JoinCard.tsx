import { post } from "../../api/http";
import { useAttempt } from "../../api/problems";
import type { Credentials, Join } from "../../api/protocol";
import { holdSeat, ownName } from "../../api/seats";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { randomId } from "../../ui/device";
import { Form } from "../../ui/fields";
import { Problem } from "../../ui/Notice";
import { useKept, useRoom } from "./context";
import { NameField } from "./NameField";

export function JoinCard() {
  const { room } = useRoom();
  const { attempt, busy, problem } = useAttempt(useWords());
  // If the answer is lost, the next try gets the seat that this one took.
  const secret = useKept<string | null>("join-secret", null);
  const join = (part: Join["part"]) =>
    attempt(async () => {
      secret.value ??= randomId();
      const body: Join = { name: ownName.value, part, secret: secret.value };
      const { code, token } = await post<Credentials>(`/rooms/${room.code}/members`, body);
      holdSeat(code, token);
      secret.value = null;
    });
  return (
    <Form class="card stack" onSubmit={() => join("player")}>
      <NameField />
      <Problem words={problem} />
      <div class="row">
        <Button icon="armchair" look="primary grow" disabled={busy}>
          {t(room.stage === "lobby" ? "take-seat" : "join-late")}
        </Button>
        <Button icon="eye" disabled={busy} onClick={() => join("spectator")}>
          {t("watch")}
        </Button>
      </div>
    </Form>
  );
}
