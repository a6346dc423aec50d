import type { Lobby } from "../../api/protocol";
import type { Room } from "../room/context";

/** The fewest and the most players that the lobby's cast takes. */
export function sizesOf({ min_players = 1, max_players = Infinity }: Lobby) {
  return { fewest: min_players, most: max_players };
}

/** The seats that the host asked for, within what the setup takes. */
export function seatCountOf({ room, players }: Room, lobby: Lobby): number {
  const { fewest, most } = sizesOf(lobby);
  return Math.min(Math.max(room.settings.capacity ?? 0, fewest, players.length), most);
}

export function setSeatCount({ room, ask }: Room, capacity: number) {
  return ask({ type: "configure", settings: { ...room.settings, capacity } });
}
