import type { Lobby } from "../../api/protocol";
import { t } from "../../i18n/interface";
import { useRoom } from "../room/context";
import { SentStepper } from "./SentStepper";
import { seatCountOf, setSeatCount, sizesOf } from "./seats";

/** It is not under the table, which would grow and push it from under the finger. */
export function SeatCount({ lobby }: { lobby: Lobby }) {
  const room = useRoom();
  const people = room.players.filter(({ bot }) => !bot).length;
  const { fewest, most } = sizesOf(lobby);
  if (fewest >= most) return null;
  return (
    <div class="row tight">
      <b class="grow">{t("players")}</b>
      <SentStepper
        label={t("players")}
        value={seatCountOf(room, lobby)}
        min={Math.max(fewest, people)}
        max={most}
        onChange={(chairs) => setSeatCount(room, chairs)}
      />
    </div>
  );
}
