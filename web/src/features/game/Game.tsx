import { useLayoutEffect, useState } from "preact/hooks";
import type { View } from "../../api/protocol";
import { capitalized, type Speaker, useWords } from "../../api/texts";
import { list, t } from "../../i18n/interface";
import { moment } from "../../i18n/time";
import { Button } from "../../ui/Button";
import { wide } from "../../ui/device";
import { Icon } from "../../ui/Icon";
import { useSky } from "../../ui/Sky";
import { Composer } from "../chat/Composer";
import { Statements } from "../chat/Statements";
import { EntryLine, isStatement, phaseIcon, phaseName } from "../log/entries";
import { headlines } from "../log/headlines";
import { Prompts, questionOf } from "../prompts/Prompts";
import { type Room, useRoom } from "../room/context";
import { isDue } from "../room/due";
import { holdsCard } from "../room/facedown";
import { JoinCard } from "../room/JoinCard";
import { PauseButton } from "../room/PauseButton";
import { showSheet } from "../room/panels";
import { Shell } from "../room/Shell";
import { Status, Timer, useTimeLeft } from "../room/Status";
import { Board, memberSigns } from "../table/Board";
import { Lineup } from "../table/Lineup";
import { Counts } from "../table/VoteCount";
import { Ending, verdictOf } from "./Ending";
import { LastSaid } from "./LastSaid";
import { MissedNight, useMissedNight } from "./MissedNight";
import { Briefings, type Moves, SecretMoves, useMoves } from "./moves";
import { CardButton, CardSheet, CardSwitch } from "./OwnCard";
import "./game.css";

export default function Game({ view }: { view: View }) {
  const room = useRoom();
  const words = useWords();
  const [cardOpen, setCardOpen] = useState(false);
  const moves = useMoves(view);
  const { answers } = moves;
  const missed = useMissedNight(room.log, view.phase);
  const { countdown, players } = room;
  const over = view.result !== null;
  const seated = holdsCard(room);
  const living = view.seats.filter(({ alive }) => alive).length;
  // Nobody is expected to stay connected through a game of weeks.
  const online = room.room.settings.forum ? players.map(({ id }) => id) : room.online;
  useSky(over ? "dusk" : (missed ?? view.phase)[0]);

  // The card may have been turned down in another tab.
  useLayoutEffect(() => setCardOpen((open) => open && !room.faceDown), [room.faceDown]);

  const card = seated && <CardButton view={view} onOpen={() => setCardOpen(true)} />;
  return (
    <Shell
      title={over ? t("game-over") : phaseName(view.phase, words)}
      icon={over ? "trophy" : phaseIcon(view.phase)}
      tools={
        <>
          {room.hosting && !over && <HostTools />}
          {seated && <CardSwitch />}
        </>
      }
      status={
        <Status
          title={view.step ? capitalized(words.say(view.step.title)) : verdictOf(view, words)}
          hint={hintFor(room, view, moves, words)}
          due={answers.prompts.some(isDue)}
        >
          {countdown && !over && (
            <Timer
              until={countdown.ends_at ?? countdown.date ?? null}
              frozen={countdown.left}
              length={countdown.length}
            />
          )}
        </Status>
      }
    >
      <Board
        view={view}
        answers={answers}
        signsOf={(seat) => (over ? [] : memberSigns(players[seat], online))}
      >
        {card || (
          <span class="emblem">
            <Icon name={over ? "trophy" : phaseIcon(view.phase)} />
          </span>
        )}
        {!over && <span class="soft">{t("living", { living, seats: view.seats.length })}</span>}
      </Board>
      <Lineup view={view} />
      <Briefings {...moves} />
      <Prompts answers={answers} uses={view.uses} />
      <SecretMoves {...moves} />
      {missed && !over && <MissedNight night={missed} />}
      {over ? <Ending view={view} /> : <Headlines view={view} living={living} />}
      {!room.member && !over && <JoinCard />}
      {cardOpen && seated && <CardSheet onClose={() => setCardOpen(false)} />}
    </Shell>
  );
}

function hintFor(
  { countdown, member, faceDown, channels }: Room,
  view: View,
  { answers, called }: Moves,
  words: Speaker,
): string {
  if (countdown?.fault) return t("hint-fault");
  if (view.seat === null) return t(`hint-${member?.part ?? "spectator"}`);
  if (view.result) return t(view.result.winners.includes(view.seat) ? "hint-won" : "hint-lost");
  if (countdown && countdown.left !== null) return t("hint-paused");
  if (hasTheFloor(view) && !called) return t("hint-speak");
  const due = answers.prompts.find(isDue);
  if (due && due === answers.active) return t("hint-tap");
  if (due) return t("hint-answer", { question: questionOf(due, words) });
  if (answers.prompts.some(({ answered, final }) => answered && !final)) return t("hint-answered");
  if (answers.prompts.length > 0) return t("hint-may-act");
  const { seat } = view;
  const alive = view.seats.some(({ id, alive }) => id === seat && alive);
  const confers = channels.some(
    ({ can_write, members }) => can_write && (members ?? []).length > 1,
  );
  if (alive && confers && view.phase[0] === "night") return t("hint-confer");
  if (alive || isAbout(view.step, seat)) return t(called ? "hint-look" : "hint-wait");
  if (faceDown) return t("hint-out-look");
  const groups = channels.filter(({ members }) => members?.includes(seat));
  if (groups.length === 0) return t("hint-out");
  return t("hint-out-among", {
    groups: list(groups.map(({ name }) => words.say({ key: `group-${name}` }))),
  });
}

/** A turn that is spent in silence is none. */
function hasTheFloor({ step, seat }: View): boolean {
  return seat !== null && step?.speaker === seat && step.title.flavour !== "silent";
}

/** Whether the step's title names the seat, as that of a last move does. */
function isAbout(step: View["step"], seat: number): boolean {
  const named = step?.title.args?.seat;
  return typeof named === "object" && "seat" in named && named.seat === seat;
}

function HostTools() {
  const { countdown } = useRoom();
  const paused = countdown !== null && countdown.left !== null;
  return (
    <>
      <PauseButton look={paused ? "primary" : "quiet"} />
      <Button icon="gavel" label={t("desk")} look="quiet" onClick={() => showSheet("desk")} />
    </>
  );
}

/** What the table should not miss: the votes, the news, and on a phone the last thing said. */
function Headlines({ view, living }: { view: View; living: number }) {
  const { log, channels, room, countdown } = useRoom();
  const earliest = countdown?.earliest ?? null;
  const held = useTimeLeft(earliest) > 0;
  const words = useWords();
  const live = !wide.value && !room.settings.forum && room.gathering === "online";
  const news = headlines(live ? log.filter((entry) => !isStatement(entry)) : log);
  const floor = live && hasTheFloor(view) ? channels[0] : undefined;
  return (
    <>
      {floor?.can_write && <Statements />}
      {floor && <Composer channel={floor} />}
      {live && <LastSaid view={view} />}
      <Counts polls={view.polls} voters={living} />
      <section class="card headlines" aria-label={t("tidings")}>
        <div role="log">
          <ul>
            {news.map((entry) => (
              <EntryLine key={entry.number} entry={entry} />
            ))}
          </ul>
        </div>
        {held && earliest !== null && (
          <p class="entry routine">
            <Icon name="hourglass" />
            <span class="grow">{t("not-before", { time: moment(earliest) })}</span>
          </p>
        )}
        {view.notices
          .filter(({ key }) => key !== view.step?.shortlist?.kind)
          .map((notice) => words.say(notice))
          .map((notice) => (
            <p key={notice} class="entry routine">
              <Icon name="list" />
              <span class="grow">{notice}</span>
            </p>
          ))}
      </section>
    </>
  );
}
