import type { Lobby } from "../../api/protocol";
import { chairsOf, setChairs, sizesOf } from "../../lobby/seats";
import { useRoom } from "../../room/context";
import { t } from "../../words/interface";
import { SentStepper } from "./SentStepper";

/** It is not under the table, which would grow and push it from under the finger. */
export function Chairs({ lobby }: { lobby: Lobby }) {
  const room = useRoom();
  const people = room.players.filter(({ bot }) => !bot).length;
  const { fewest, most } = sizesOf(lobby);
  if (fewest >= most) return null;
  return (
    <div class="row tight">
      <b class="grow">{t("players")}</b>
      <SentStepper
        label={t("players")}
        value={chairsOf(room, lobby)}
        min={Math.max(fewest, people)}
        max={most}
        onChange={(chairs) => setChairs(room, chairs)}
      />
    </div>
  );
}
