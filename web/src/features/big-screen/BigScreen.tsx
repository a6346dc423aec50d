import type { Entry, Lobby, View } from "../../api/protocol";
import { publicOrigin, roomLink } from "../../api/server";
import { capitalized, useWords } from "../../api/texts";
import { useStayAwake } from "../../browser/wakeLock";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { LanguagePicker } from "../../ui/LanguagePicker";
import { Notice } from "../../ui/Notice";
import { QrCode } from "../../ui/QrCode";
import { useSky } from "../../ui/Sky";
import { verdictOf } from "../game/Ending";
import { Announcer, useVoice } from "../in-person/Announcer";
import { EntryLine, PHASE_BEGAN, phaseIcon, phaseName } from "../log/entries";
import { headlines } from "../log/headlines";
import { Mix } from "../reference/Mix";
import { roomTitle } from "../reference/names";
import { useRoom } from "../room/context";
import { Reconnecting } from "../room/Reconnecting";
import { Timer } from "../room/Status";
import { Board } from "../table/Board";
import { Lineup } from "../table/Lineup";
import { Table } from "../table/Table";
import { Counts } from "../table/VoteCount";
import "../game/game.css";
import "../room/shell.css";
import "./big-screen.css";

const HEADLINES = 6;
const FEWEST_SEATS = 5;

/** The table as a spectator sees it, to be read from across a room. */
export function BigScreen() {
  const { room, view, lobby, countdown, connection } = useRoom();
  const words = useWords();
  const playing = view?.step ? view : null;
  // A narrator's night takes as long as it takes.
  const timed = playing && !(room.gathering === "narrated" && playing.phase[0] === "night");
  useSky(playing?.phase[0] ?? "dusk");
  useStayAwake();
  useVoice(room.gathering !== "narrated");
  return (
    <div class="big-screen">
      <header class="row tight">
        <Icon name={playing ? phaseIcon(playing.phase) : view ? "trophy" : "flame"} />
        <div class="grow" role="status">
          <h1>
            {playing
              ? phaseName(playing.phase, words)
              : view
                ? t("game-over")
                : roomTitle(room, words)}
          </h1>
          {view && (
            <p>{view.step ? capitalized(words.say(view.step.title)) : verdictOf(view, words)}</p>
          )}
        </div>
        {timed && countdown && (
          <Timer until={countdown.ends_at} frozen={countdown.left} length={countdown.length} />
        )}
      </header>
      <main>{view ? <Seats view={view} /> : <JoinedPlayers />}</main>
      <aside class="stack">
        <Reconnecting connection={connection} />
        {view ? <Headlines view={view} /> : <Welcome lobby={lobby} />}
        <div class="row tight big-screen-tools">
          {view && <QrCode link={roomLink(room.code)} />}
          <div class="grow">
            {view && <b>{room.code}</b>}
            <LanguagePicker />
          </div>
          {document.fullscreenEnabled && (
            <Button icon="maximize" label={t("full-screen")} onClick={toggleFullScreen} />
          )}
        </div>
      </aside>
    </div>
  );
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen().catch(() => {});
}

function Seats({ view }: { view: View }) {
  const living = view.seats.filter(({ alive }) => alive).length;
  return (
    <Board view={view}>
      <span class="emblem">
        <Icon name={view.result ? "trophy" : phaseIcon(view.phase)} />
      </span>
      {!view.result && (
        <span class="soft">{t("living", { living, seats: view.seats.length })}</span>
      )}
    </Board>
  );
}

function JoinedPlayers() {
  const { room, players } = useRoom();
  const chairs = Math.max(players.length, room.setup?.min_players ?? FEWEST_SEATS);
  const seats = Array.from({ length: chairs }, (_, id) => {
    const name = players[id]?.name;
    return name ? { id, name } : { id, name: t("seat-free"), icon: "armchair", empty: true };
  });
  return <Table seats={seats}>{t("lobby-seated", { count: players.length })}</Table>;
}

function Welcome({ lobby }: { lobby: Lobby | null }) {
  const { code, gathering } = useRoom().room;
  if (!lobby) return <Notice>{t("expired")}</Notice>;
  return (
    <section class="card stack big-screen-welcome">
      <h2>{t(gathering === "narrated" ? "screen-scan-to-watch" : "screen-scan")}</h2>
      <QrCode link={roomLink(code)} />
      <p>{t("screen-or-type", { host: new URL(publicOrigin()).host })}</p>
      <b class="big-screen-code">{code}</b>
      {lobby.mix && <Mix mix={lobby.mix} />}
    </section>
  );
}

/** A phase's name still goes above its lines. The present one's is in the header. */
function newestFirst(news: Entry[], log: Entry[]): Entry[] {
  const starts = log.filter(({ fact }) => fact === PHASE_BEGAN);
  let above = starts.at(-1);
  return news
    .filter(({ fact }) => fact !== PHASE_BEGAN)
    .toReversed()
    .flatMap((entry) => {
      const start = starts.findLast(({ number }) => number < entry.number);
      const named = start && start !== above ? [start] : [];
      above = start;
      return [...named, entry];
    });
}

function Headlines({ view }: { view: View }) {
  const { log, room } = useRoom();
  const words = useWords();
  const today = log.slice(log.findLastIndex(({ fact }) => fact === PHASE_BEGAN) + 1);
  const news = headlines(
    log.filter((entry) => !entry.private),
    HEADLINES,
  );
  const living = view.seats.filter(({ alive }) => alive).length;
  const paper = today.findLast((entry) => entry.bulletin && !entry.private)?.bulletin;
  return (
    <>
      {room.gathering !== "narrated" && <Announcer aloudAtFirst />}
      <div class="stack big-screen-news">
        <Lineup view={view} />
        <Counts polls={view.result ? [] : view.polls} voters={living} />
        {paper && (
          <section class="card">
            <p class="eyebrow">{words.say(paper.title)}</p>
            <h2>{words.say(paper.headline)}</h2>
          </section>
        )}
        <section class="card headlines" aria-label={t("tidings")}>
          <ul>
            {newestFirst(news, log).map((entry) => (
              <EntryLine key={entry.number} entry={entry} />
            ))}
          </ul>
        </section>
      </div>
    </>
  );
}
