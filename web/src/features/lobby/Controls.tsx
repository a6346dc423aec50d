import type { Lobby } from "../../api/protocol";
import { serverInfo } from "../../api/server";
import { language, t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Lazy } from "../../ui/Lazy";
import { botLevel } from "../new-game/botLevel";
import { useRoom } from "../room/context";
import { Timer, useTimeLeft } from "../room/Status";
import { seatCountOf, setSeatCount, sizesOf } from "../setup/seats";
import { BotLevel } from "./BotLevel";

const loadAddModel = () => import("../models/AddModel");

export function Controls({ lobby }: { lobby: Lobby }) {
  const { member, hosting, ask } = useRoom();
  const barred = useTimeLeft(lobby.barred_until) > 0;
  const needed = lobby.start_votes_needed;
  return (
    <div class="row lobby-controls">
      {hosting && <FillSeats lobby={lobby} />}
      {member?.part === "spectator" && (
        <Button icon="armchair" onClick={() => ask({ type: "take-part", part: "player" })}>
          {t("take-seat")}
        </Button>
      )}
      {needed !== null && member?.part === "player" && (
        <Button
          icon="hand"
          pressed={lobby.start_votes.includes(member.id)}
          onClick={() => ask({ type: "vote-start" })}
        >
          {t("vote-start", { votes: lobby.start_votes.length, needed })}
        </Button>
      )}
      {hosting && (
        <Button
          icon="play"
          look="primary"
          disabled={barred || lobby.obstacles.length > 0}
          onClick={() => ask({ type: "start" })}
        >
          {t("start")}
        </Button>
      )}
      {barred && <Timer until={lobby.barred_until} />}
    </div>
  );
}

/** The host's ways to fill the table: with bots, or with those who wait for a seat. */
function FillSeats({ lobby }: { lobby: Lobby }) {
  const room = useRoom();
  const seated = room.players.length;
  const { capacity } = room.room.settings;
  const chairs = seatCountOf(room, lobby);
  const { most } = sizesOf(lobby);
  const free = chairs - seated;
  const waiting = room.room.members.filter(({ part }) => part === "waiting").length;
  const admitted = Math.min(waiting, most - seated);
  async function addBots(count: number, model?: string) {
    // The seats may have been counted for a setup that needed fewer.
    if (capacity !== null && capacity < seated + count) await setSeatCount(room, chairs);
    const kind = model ? { model } : { bot: botLevel.value };
    await room.ask({ type: "add-bots", count, language: language.value, ...kind });
  }
  if (admitted > 0) {
    return (
      <Button icon="armchair" onClick={() => setSeatCount(room, seated + admitted)}>
        {t("seat-waiting", { count: admitted })}
      </Button>
    );
  }
  const models = serverInfo()?.models ?? [];
  const full = free <= 0 && (capacity !== null || seated >= most);
  return (
    <>
      <Button icon="bot" disabled={full} onClick={() => addBots(1)}>
        {t("add-bot")}
      </Button>
      {free > 1 && <Button onClick={() => addBots(free)}>{t("add-bots", { count: free })}</Button>}
      {(!full || room.players.some(({ bot }) => bot)) && <BotLevel />}
      {models.length > 0 && (
        <Lazy
          load={loadAddModel}
          props={{ models, disabled: full, onAdd: (model: string) => addBots(1, model) }}
        />
      )}
    </>
  );
}
