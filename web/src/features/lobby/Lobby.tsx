import { useState } from "preact/hooks";
import type { Lobby as LobbyData } from "../../api/protocol";
import { roomLink } from "../../api/server";
import { useWords } from "../../api/texts";
import { isolate, list, t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { copy, wide } from "../../ui/device";
import { Lazy } from "../../ui/Lazy";
import { CastsOfScenario } from "../reference/CastsOfScenario";
import { Mix } from "../reference/Mix";
import { roomTitle, scenarioName } from "../reference/names";
import { type Room, useRoom } from "../room/context";
import { JoinCard } from "../room/JoinCard";
import { showSheet, showTab } from "../room/panels";
import { Shell } from "../room/Shell";
import { Status, Timer } from "../room/Status";
import { seatCountOf } from "../setup/seats";
import { memberSigns } from "../table/Board";
import type { SeatModel } from "../table/Seat";
import { Table } from "../table/Table";
import { Controls } from "./Controls";
import { Notices } from "./Notices";
import { SetupVote } from "./SetupVote";
import "./lobby.css";

const loadMemberSheet = () => import("../moderation/MemberSheet");
const loadEstimate = () => import("../studio/LobbyEstimate");

export function Lobby({ lobby }: { lobby: LobbyData }) {
  const room = useRoom();
  const words = useWords();
  const [tapped, setTapped] = useState<number | null>(null);
  const { players, hosting, member } = room;
  const { code, settings, surprise } = room.room;
  return (
    <Shell
      title={roomTitle(room.room, words)}
      icon="flame"
      tools={
        hosting && (
          <Button icon="gavel" label={t("desk")} look="quiet" onClick={() => showSheet("desk")} />
        )
      }
      status={
        <Status title={t("lobby-seated", { count: players.length })} hint={hintFor(room, lobby)}>
          {settings.starts_at !== null && <Timer until={settings.starts_at} />}
        </Status>
      }
    >
      {!member && <JoinCard />}
      <Table
        seats={seatsOf(room, seatCountOf(room, lobby))}
        onTap={(seat) => setTapped(players[seat]?.id ?? null)}
      >
        <span>
          <span class="eyebrow lobby-code-label">{t("join-code")}</span>
          <b class="lobby-code">{code}</b>
        </span>
        <span class="row tight">
          <Button icon="link" label={t("copy-link")} onClick={() => copy(roomLink(code))} />
          <Button icon="qr-code" label={t("invite")} onClick={() => showSheet("invite")} />
        </span>
      </Table>
      <Controls lobby={lobby} />
      <Notices lobby={lobby} />
      {surprise?.voting && <SetupVote votes={lobby.setup_votes} />}
      <section class="card stack">
        <div class="row tight">
          <h2 class="eyebrow grow">{scenarioName(room.room, words)}</h2>
          {!wide.value && (
            <Button look="small" onClick={() => showTab("setup")}>
              {t(hosting ? "setup-change" : "setup-see")}
            </Button>
          )}
        </div>
        {lobby.mix && lobby.mix.players !== seatCountOf(room, lobby) && (
          <p class="soft">{t("lobby-mix-for", { count: lobby.mix.players })}</p>
        )}
        {lobby.mix && <Mix mix={lobby.mix} roles />}
        <Onlookers />
      </section>
      <CastsOfScenario />
      {lobby.mix && <Lazy load={loadEstimate} props={{ mix: lobby.mix }} />}
      {tapped !== null && (
        <Lazy load={loadMemberSheet} props={{ id: tapped, onClose: () => setTapped(null) }} />
      )}
    </Shell>
  );
}

function hintFor(here: Room, lobby: LobbyData): string {
  const { member, hosting, room, players } = here;
  if (!member) return t("lobby-hint-join");
  if (member.part === "waiting") return t("lobby-hint-waiting");
  if (room.settings.starts_at !== null) return t("lobby-hint-scheduled");
  if (!hosting) return t("lobby-hint-guest");
  if (lobby.obstacles.length) return t("lobby-hint-invite");
  if (players.length < seatCountOf(here, lobby))
    return t("lobby-hint-short", { count: players.length });
  return t(players.length === room.settings.capacity ? "lobby-hint-full" : "lobby-hint-start");
}

function seatsOf({ players, room, member, hosting, online }: Room, chairs: number): SeatModel[] {
  return Array.from({ length: chairs }, (_, id) => {
    const player = players[id];
    if (!player) return { id, name: t("seat-free"), icon: "armchair", empty: true };
    return {
      id,
      name: player.name,
      mine: player === member,
      caption: player.rank === "guest" ? (player.model ?? undefined) : t(`rank-${player.rank}`),
      signs: memberSigns(player, room.settings.forum ? [player.id] : online),
      offered: hosting,
    };
  });
}

/** The members who have no seat. */
export function Onlookers() {
  const { members } = useRoom().room;
  return (
    <>
      {(["waiting", "spectator", "overseer"] as const).map((part) => {
        const names = members.filter((each) => each.part === part).map(({ name }) => isolate(name));
        return (
          names.length > 0 && (
            <p key={part} class="soft">
              {t(`onlookers-${part}`, { names: list(names) })}
            </p>
          )
        );
      })}
    </>
  );
}
