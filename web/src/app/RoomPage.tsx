import { useEffect } from "preact/hooks";
import type { Goodbye } from "../api/protocol";
import { forgetSeat, heldSeats, holdSeat } from "../api/seats";
import { useSpeaker, useWords } from "../api/texts";
import Game from "../features/game/Game";
import { Lobby } from "../features/lobby/Lobby";
import { roomTitle } from "../features/reference/names";
import { RoomProvider, useConnection, useRoom } from "../features/room/context";
import { isDue } from "../features/room/due";
import { type Panel, registerPanels, useKeptTab } from "../features/room/panels";
import { useRematch } from "../features/room/rematch";
import { t } from "../i18n/interface";
import { Button } from "../ui/Button";
import { Lazy } from "../ui/Lazy";
import NotFound from "../ui/NotFound";
import { NarrowPage } from "../ui/page";
import { address, navigate } from "../ui/Router";
import { SeatLink } from "./SeatLink";

registerPanels(
  import.meta.glob<Panel>("../features/*/*.panel.ts", { import: "default", eager: true }),
);

const loadNarrator = () => import("../features/narrator/Narrator");
const loadResolver = () => import("../features/resolver/Resolver");

export default function RoomPage({ code }: { code: string }) {
  const fragment = new URLSearchParams(address.value.hash.slice(1));
  const [token, invitation] = [fragment.get("token"), fragment.get("claim")];
  if (token || invitation) {
    const vacant = fragment.has("vacant");
    return <SeatLink code={code} token={token} invitation={invitation} vacant={vacant} />;
  }
  const held = heldSeats.value[code]?.token;
  return <Connected key={held} code={code} token={held} />;
}

function Connected({ code, token }: { code: string; token?: string }) {
  const connection = useConnection(code, token);
  const [snapshot, goodbye] = [connection.snapshot.value, connection.goodbye.value];
  const spelled = snapshot?.room.code ?? code;
  useEffect(() => {
    // A code may be typed in many ways, but a seat is kept under the one true spelling.
    if (spelled !== code) navigate(`/g/${spelled}${location.hash}`, { replace: true });
  }, [spelled]);

  if (goodbye) return <Disconnected code={code} goodbye={goodbye} seated={token !== undefined} />;
  return (
    <RoomProvider connection={connection}>
      <Stage />
    </RoomProvider>
  );
}

function Stage() {
  const { room, view, lobby, member, connection } = useRoom();
  const title = roomTitle(room, useWords());
  const due = view?.prompts.some(isDue);
  const linked = address.value.hash.startsWith("#post-");
  useRematch(connection, room.sequel);
  useKeptTab(linked ? "chat" : null);
  useEffect(() => {
    if (connection.token) holdSeat(connection.code, connection.token, title);
  }, [title]);
  useEffect(() => {
    document.title = t(due ? "window-title-due" : "window-title", { title });
    return () => {
      document.title = t("app-name");
    };
  }, [title, due]);

  if (room.gathering === "narrated") return <Lazy load={loadNarrator} props={{}} />;
  if (room.resolver && member?.part === "overseer") return <Lazy load={loadResolver} props={{}} />;
  if (view) return <Game view={view} />;
  return lobby && room.stage === "lobby" ? (
    <Lobby lobby={lobby} />
  ) : (
    <NotFound reason={t("expired")} />
  );
}

function Disconnected({
  code,
  goodbye,
  seated,
}: {
  code: string;
  goodbye: Goodbye;
  seated: boolean;
}) {
  const reason = useSpeaker(undefined)?.say(goodbye.text) ?? "";
  const deleted = goodbye.reason === "no-such-room";
  function forget() {
    if (deleted) navigate("/", { replace: true });
    forgetSeat(code);
  }
  if (!seated) return <NotFound reason={reason} />;
  return (
    <NarrowPage look="card stack">
      <h1>{t(deleted ? "game-gone" : "farewell")}</h1>
      <p>{deleted ? t("game-gone-about") : reason}</p>
      <Button look="primary" onClick={forget}>
        {t(deleted ? "go-home" : "farewell-forget")}
      </Button>
    </NarrowPage>
  );
}
