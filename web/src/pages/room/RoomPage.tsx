import { useEffect } from "preact/hooks";
import type { Goodbye } from "../../api/protocol";
import { forgetSeat, heldSeats, holdSeat } from "../../api/seats";
import Game from "../../game/Game";
import { Lobby } from "../../lobby/Lobby";
import { isDue } from "../../prompts/draft";
import { roomTitle } from "../../reference/names";
import { RoomProvider, useConnection, useRoom } from "../../room/context";
import { useKeptTab } from "../../room/panels";
import { Connecting } from "../../room/Reconnecting";
import { useSequel } from "../../room/sequel";
import { address, navigate } from "../../router";
import { Button } from "../../ui/Button";
import { Lazy } from "../../ui/Lazy";
import { Masthead } from "../../ui/Masthead";
import { useSpeaker, useWords } from "../../words/game";
import { t } from "../../words/interface";
import NotFound from "../NotFound";
import { Arrival } from "./Arrival";

const loadNarrator = () => import("../../narrator/Narrator");

export default function RoomPage({ code }: { code: string }) {
  const fragment = new URLSearchParams(address.value.hash.slice(1));
  const [token, invitation] = [fragment.get("token"), fragment.get("claim")];
  if (token || invitation) return <Arrival code={code} token={token} invitation={invitation} />;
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

  if (goodbye) return <Farewell code={code} goodbye={goodbye} seated={token !== undefined} />;
  if (!snapshot) return <Connecting connection={connection} />;
  return (
    <RoomProvider connection={connection} snapshot={snapshot}>
      <Stage />
    </RoomProvider>
  );
}

function Stage() {
  const { room, view, lobby, connection } = useRoom();
  const title = roomTitle(room, useWords());
  const due = view?.prompts.some(isDue);
  const linked = address.value.hash.startsWith("#post-");
  useSequel(connection, room.sequel);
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
  if (view) return <Game view={view} />;
  return lobby && room.stage === "lobby" ? (
    <Lobby lobby={lobby} />
  ) : (
    <NotFound reason={t("expired")} />
  );
}

function Farewell({ code, goodbye, seated }: { code: string; goodbye: Goodbye; seated: boolean }) {
  const reason = useSpeaker(undefined)?.say(goodbye.text) ?? "";
  const deleted = goodbye.reason === "no-such-room";
  function forget() {
    if (deleted) navigate("/", { replace: true });
    forgetSeat(code);
  }
  if (!seated) return <NotFound reason={reason} />;
  return (
    <div class="page narrow">
      <Masthead />
      <main class="card stack">
        <h1>{t(deleted ? "game-gone" : "farewell")}</h1>
        <p>{deleted ? t("game-gone-about") : reason}</p>
        <Button look="primary" onClick={forget}>
          {t(deleted ? "go-home" : "farewell-forget")}
        </Button>
      </main>
    </div>
  );
}
