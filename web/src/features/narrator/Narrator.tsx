import { useEffect, useLayoutEffect } from "preact/hooks";
import type { View } from "../../api/protocol";
import { capitalized, type Speaker, useWords } from "../../api/texts";
import { useStayAwake } from "../../browser/wakeLock";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { navigate } from "../../ui/Router";
import { useSky } from "../../ui/Sky";
import { Ending, verdictOf } from "../game/Ending";
import { phaseIcon, phaseName } from "../log/entries";
import { useRoom } from "../room/context";
import { covered, narrates, publicCue } from "../room/facedown";
import { PauseButton } from "../room/PauseButton";
import { Connecting } from "../room/Reconnecting";
import { Shell } from "../room/Shell";
import { Status, Timer, useTimeLeft } from "../room/Status";
import { Cards, Lent, useLent } from "./Cards";
import { type Narration, useNarration } from "./cue";
import { DayStep } from "./DayStep";
import { NarratorLobby } from "./NarratorLobby";
import { NightStep } from "./NightStep";
import { Bar, Script, scrollToTop } from "./parts";
import "../game/game.css";
import "./narrator.css";

const TIME_UP_BUZZ = [200, 100, 200];

/** A room that is played with one device. Whoever is not its narrator gets the shared screen. */
export default function Narrator() {
  const { room, view, lobby, whole } = useRoom();
  const mine = narrates(whole);
  useStayAwake();
  useEffect(() => {
    if (!mine) navigate(`/tv/${room.code}`, { replace: true });
  }, [mine]);
  if (!mine) return null;
  return view ? <Narrating view={view} /> : lobby && <NarratorLobby lobby={lobby} />;
}

function Narrating({ view }: { view: View }) {
  const narration = useNarration();
  const { connection } = useRoom();
  if (useLent().value) return <Lent />;
  if (!narration) return <Connecting connection={connection} />;
  const { kind, number } = narration.cue;
  // While the device goes round, nothing but the one card may be within reach.
  if (kind === "card" || kind === "hand-back") {
    return <Cards key={number} narration={narration} />;
  }
  const { cue, blocked = false } = covered.value
    ? publicCue(narration.cue)
    : { cue: narration.cue };
  return <Table view={view} narration={{ ...narration, cue }} blocked={blocked} />;
}

interface TableProps {
  view: View;
  narration: Narration;
  /** The roles are covered, and the step cannot be played so. */
  blocked: boolean;
}

function Table({ view, narration, blocked }: TableProps) {
  const words = useWords();
  const { room } = useRoom();
  const { cue, busy, undo } = narration;
  const over = view.result !== null && !cue.eyes_closed;
  const dark = cue.eyes_closed || view.phase[0] === "night";
  const early = cue.eyes_closed && (view.phase[0] === "day" || view.result !== null);
  useLayoutEffect(scrollToTop, [cue.number]);
  useSky(over ? "dusk" : dark ? "night" : "day");
  return (
    <Shell
      title={over ? t("game-over") : early ? t("eyes-closed") : phaseName(view.phase, words)}
      icon={over ? "trophy" : early ? "moon-star" : phaseIcon(view.phase)}
      tools={
        <>
          <Button
            icon={covered.value ? "eye-off" : "eye"}
            label={t("cover-roles")}
            look="quiet"
            pressed={covered.value}
            onClick={() => cover(!covered.value)}
          />
          <Button icon="undo-2" look="quiet undo" disabled={!cue.can_undo} onClick={undo}>
            {t("undo")}
          </Button>
        </>
      }
      status={
        <Status
          title={titleOf(view, narration, words)}
          hint={blocked ? t("roles-covered") : hintOf(view, narration, words)}
        >
          {(!cue.eyes_closed || cue.timed) && <Clock />}
        </Status>
      }
    >
      <div
        class={`stack narration ${room.judged ? "judged" : ""}`}
        key={cue.number}
        data-cue={cue.number}
        aria-busy={busy}
      >
        <Script cue={cue} step={cue.eyes_closed || cue.title ? null : view.step} />
        {blocked ? (
          <Bar>
            <Button icon="eye" look="large grow" onClick={() => cover(false)}>
              {t("uncover-to-go-on")}
            </Button>
          </Bar>
        ) : cue.eyes_closed ? (
          <NightStep view={view} narration={narration} />
        ) : (
          view.step && <DayStep view={view} narration={narration} />
        )}
        {over && <Ending view={view} />}
      </div>
    </Shell>
  );
}

function cover(on: boolean) {
  covered.value = on;
}

function titleOf(view: View, { cue }: Narration, words: Speaker): string {
  const title = cue.title ?? view.step?.title;
  if (!title) return verdictOf(view, words);
  const name = capitalized(words.say(title));
  const [at, of] = cue.progress ?? [];
  return at && of && of > 1 ? t("call-of", { name, at, of }) : name;
}

function hintOf(view: View, { cue }: Narration, words: Speaker): string {
  const { kind, awake = [], secrets = [], motions = [] } = cue;
  if (kind === "rounds") return t(secrets.length ? "rounds-errands" : "rounds-idle");
  if (kind === "call") {
    const names = words.seats(awake);
    if (cue.blind) return t("call-blind", { names });
    return awake.length ? t(cue.by_touch ? "call-touch" : "call-awake", { names }) : t("call-idle");
  }
  if (motions.length === 0) return "";
  const poll = view.polls.find(({ name }) => name === view.step?.poll);
  return t(poll?.secret && !poll.sealed ? "hands-secret" : "hands-open");
}

/** It only shows the time. The narrator says when a step is over. */
function Clock() {
  const { countdown, view } = useRoom();
  const left = useTimeLeft(countdown?.ends_at ?? null);
  const paused = countdown?.left != null;
  const up = !!view?.step && !paused && left === 0;
  useEffect(() => {
    if (up && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(TIME_UP_BUZZ);
  }, [up]);
  if (!countdown || !view?.step) return null;
  return (
    <>
      <Timer until={countdown.ends_at} frozen={countdown.left} length={countdown.length} />
      <PauseButton look="small" />
    </>
  );
}
