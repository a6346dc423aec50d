import { useState } from "preact/hooks";
import type { Lobby as LobbyData } from "../api/protocol";
import { roomLink } from "../api/server";
import { memberSigns } from "../game/Board";
import { Mix } from "../reference/Mix";
import { roomTitle, scenarioName } from "../reference/names";
import { type Room, useRoom } from "../room/context";
import { JoinCard } from "../room/JoinCard";
import { showSheet, showTab } from "../room/panels";
import { Shell } from "../room/Shell";
import { Status, Timer, useTimeLeft } from "../room/Status";
import type { SeatModel } from "../table/Seat";
import { Table } from "../table/Table";
import { Button } from "../ui/Button";
import { copy, wide } from "../ui/device";
import { Lazy } from "../ui/Lazy";
import { Notice } from "../ui/Notice";
import { useWords } from "../words/game";
import { isolate, list, t } from "../words/interface";
import { SetupVote } from "./SetupVote";
import "./lobby.css";

const FEWEST_CHAIRS = 5;
const loadMemberSheet = () => import("../panels/desk/MemberSheet");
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
      <Table seats={seatsOf(room)} onTap={(seat) => setTapped(players[seat]?.id ?? null)}>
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
      {[...lobby.obstacles, ...lobby.warnings]
        .map((text) => words.say(text))
        .map((said, index) => (
          <Notice key={said} icon={index < lobby.obstacles.length ? "hourglass" : "triangle-alert"}>
            {said}
          </Notice>
        ))}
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
        {lobby.mix && <Mix mix={lobby.mix} roles />}
        <Onlookers />
      </section>
      {lobby.mix && (room.room.custom_roles || !room.room.setup?.id) && (
        <Lazy load={loadEstimate} props={{ mix: lobby.mix }} />
      )}
      {tapped !== null && (
        <Lazy load={loadMemberSheet} props={{ id: tapped, onClose: () => setTapped(null) }} />
      )}
    </Shell>
  );
}

function hintFor({ member, hosting, room }: Room, lobby: LobbyData): string {
  if (!member) return t("lobby-hint-join");
  if (member.part === "waiting") return t("lobby-hint-waiting");
  if (room.settings.starts_at !== null) return t("lobby-hint-scheduled");
  if (!hosting) return t("lobby-hint-guest");
  return t(lobby.obstacles.length ? "lobby-hint-invite" : "lobby-hint-start");
}

function seatsOf({ players, room, member, hosting, online }: Room): SeatModel[] {
  const chairs = Math.max(players.length, room.setup?.min_players ?? FEWEST_CHAIRS);
  return Array.from({ length: chairs }, (_, id) => {
    const player = players[id];
    if (!player) return { id, name: t("seat-free"), icon: "armchair", empty: true };
    return {
      id,
      name: player.name,
      mine: player === member,
      caption: player.rank === "guest" ? undefined : t(`rank-${player.rank}`),
      signs: memberSigns(player, room.settings.forum ? [player.id] : online),
      offered: hosting,
    };
  });
}

function Controls({ lobby }: { lobby: LobbyData }) {
  const { room, players, member, hosting, ask } = useRoom();
  const barred = useTimeLeft(lobby.barred_until) > 0;
  const most = Math.min(room.settings.capacity ?? Infinity, room.setup?.max_players ?? Infinity);
  const full = players.length >= most;
  const missing = Math.min(most, room.setup?.min_players ?? 0) - players.length;
  const needed = lobby.start_votes_needed;
  return (
    <div class="row lobby-controls">
      {hosting && (
        <Button icon="bot" disabled={full} onClick={() => ask({ type: "add-bots", count: 1 })}>
          {t("add-bot")}
        </Button>
      )}
      {hosting && missing > 1 && (
        <Button onClick={() => ask({ type: "add-bots", count: missing })}>
          {t("add-bots", { count: missing })}
        </Button>
      )}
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
