import type { Balance, Mix } from "../../api/protocol";
import { useRoom } from "../room/context";
import Estimate from "./Estimate";

export default function LobbyEstimate({ mix }: { mix: Mix }) {
  const { room, lobby, connection } = useRoom();
  return (
    <Estimate
      mix={mix}
      ask={() => connection.get<Balance>("/balance")}
      subject={JSON.stringify([mix, room.setup, lobby?.entries, room.options])}
      atOnce={lobby?.customized || !room.setup?.id}
    />
  );
}
