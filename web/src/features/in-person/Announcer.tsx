import { useEffect, useRef, useState } from "preact/hooks";
import type { Entry } from "../../api/protocol";
import { capitalized, type Speaker, useWords } from "../../api/texts";
import { remembered } from "../../browser/storage";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { isRoutine, PHASE_BEGAN } from "../log/entries";
import { useRoom } from "../room/context";
import { hush, silence, speak, unlock } from "./speech";
import "./in-person.css";

const CAPTIONS = 6;

/** `null` until somebody has chosen for this device. */
const voiced = remembered<boolean | null>("voice", null);

/** Whether this device speaks. If so, its next tap lets it, which may be well before the game. */
export function useVoice(aloudAtFirst: boolean): boolean {
  const aloud = voiced.value ?? aloudAtFirst;
  useEffect(() => {
    if (aloud) addEventListener("click", unlock);
    return () => removeEventListener("click", unlock);
  }, [aloud]);
  return aloud;
}

/** Calls the phases, the steps and the public news, aloud and in captions. */
export function Announcer({ aloudAtFirst }: { aloudAtFirst: boolean }) {
  const { log, view } = useRoom();
  const words = useWords();
  const aloud = useVoice(aloudAtFirst);
  // That a step has ended is heard in the next one's call.
  const news = log.filter(
    (entry) => !entry.private && !isRoutine(entry) && entry.fact !== "step-closed",
  );
  const title = view?.step ? capitalized(words.say(view.step.title)) : "";
  const [captions, setCaptions] = useState<string[]>([]);
  const said = useRef({ news: caughtUp(news), title: "", step: -1 });

  useEffect(() => {
    const before = said.current;
    const step = view?.step?.number ?? -1;
    const fresh = news.slice(before.news);
    const lines = fresh.flatMap((entry) => linesOf(entry, words));
    if (title && (step !== before.step || title !== before.title)) lines.push(title);
    said.current = { news: news.length, title, step };
    if (lines.length === 0) return;
    setCaptions(lines);
    if (!aloud) return;
    // A voice that has fallen behind should not call the night by daylight.
    if (fresh.some(({ fact }) => fact === PHASE_BEGAN)) hush();
    speak(lines);
  }, [news.length, view?.step?.number, title]);
  useEffect(() => hush, []);

  function toggle() {
    voiced.value = !aloud || silence.value === "needs-tap";
    if (!voiced.value) return hush();
    unlock();
    speak(captions);
  }
  const heard = aloud && silence.value !== "needs-tap";
  return (
    <section class="card captions row tight" aria-label={t("captions")}>
      <div class="grow">
        {captions.slice(-CAPTIONS).map((line) => (
          <p key={line}>{line}</p>
        ))}
        {aloud && silence.value && <p class="soft">{t(`voice-${silence.value}`)}</p>}
      </div>
      <Button
        icon={heard ? "volume-2" : "volume-x"}
        label={t("voice")}
        pressed={heard}
        onClick={toggle}
      />
    </section>
  );
}

/** A device that arrives begins with the present step, unless the phase has only just begun. */
function caughtUp(news: Entry[]): number {
  const start = news.findLastIndex(({ fact }) => fact === PHASE_BEGAN);
  return news[start]?.at === news.at(-1)?.at ? Math.max(0, start) : news.length;
}

function linesOf(entry: Entry, words: Speaker): string[] {
  return words.say(entry.text).split("\n").filter(Boolean).map(capitalized);
}
