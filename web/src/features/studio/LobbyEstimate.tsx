import type { Balance, Mix } from "../../api/protocol";
import { t } from "../../i18n/interface";
import { useRoom } from "../room/context";
import { useBalance } from "./polling";
import { Provenance, Rates } from "./Rates";

export default function LobbyEstimate({ mix }: { mix: Mix }) {
  const { room, lobby, connection } = useRoom();
  const cast = JSON.stringify([mix, room.setup, lobby?.entries, room.options]);
  const { balance, problem } = useBalance(() => connection.get<Balance>("/balance"), cast);
  return (
    <section class="card stack">
      <h2 class="eyebrow">{t("balance-estimate")}</h2>
      <Rates balance={balance} players={mix.players} />
      <Provenance balance={balance} problem={problem} />
    </section>
  );
}
