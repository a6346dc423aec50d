import { remove } from "../../api/http";
import { useAttempt } from "../../api/problems";
import { forgetSeat } from "../../api/seats";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Notice, Problem } from "../../ui/Notice";
import { navigate } from "../../ui/Router";
import { toast } from "../../ui/toasts";
import { useRoom } from "../room/context";
import { showSheet } from "../room/panels";

export default function DeleteGame() {
  const { room, connection } = useRoom();
  const { attempt, busy, problem } = useAttempt(useWords());
  async function confirm() {
    await remove(`/rooms/${room.code}`, { token: connection.token });
    navigate("/", { replace: true });
    forgetSeat(room.code);
    toast(t("delete-game-done"));
  }
  return (
    <>
      <Notice danger icon="triangle-alert">
        {t("delete-game-about")}
      </Notice>
      <Problem words={problem} />
      <div class="row">
        <Button look="grow" onClick={() => showSheet(null)}>
          {t("cancel")}
        </Button>
        <Button icon="trash" look="danger grow" disabled={busy} onClick={() => attempt(confirm)}>
          {t("delete-game-confirm")}
        </Button>
      </div>
    </>
  );
}
