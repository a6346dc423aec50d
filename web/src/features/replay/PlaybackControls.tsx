// Moving through a replay: by step, by phase, by slider and by the arrow keys.

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { ReplayStep } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Icon } from "../../ui/Icon";
import { phaseIcon, phaseName } from "../log/entries";
import { samePhase } from "./snapshot";

export interface Position {
  steps: ReplayStep[];
  index: number;
  go: (index: number) => void;
}

/** The first step of each phase, and the end. */
function chaptersOf(steps: ReplayStep[]) {
  return steps
    .map((step, start) => ({ step, start }))
    .filter(({ step, start }) => {
      const before = steps[start - 1];
      return !(before && step.title && samePhase(before.phase, step.phase));
    });
}

export function PhaseStrip({ steps, index, go }: Position) {
  const words = useWords();
  const strip = useRef<HTMLOListElement>(null);
  const chapters = chaptersOf(steps);
  const current = chapters.findLast(({ start }) => start <= index)?.start;
  // Scrolling the button itself into view would move the page too.
  useLayoutEffect(() => {
    const [list, item] = [strip.current, strip.current?.querySelector("[aria-current]")];
    if (!list || !item) return;
    const [outer, inner] = [list.getBoundingClientRect(), item.getBoundingClientRect()];
    list.scrollBy({ left: (inner.left + inner.right - outer.left - outer.right) / 2 });
  }, [current]);
  return (
    <nav aria-label={t("replay-phases")}>
      <ol class="replay-strip" ref={strip}>
        {chapters.map(({ step, start }) => (
          <li key={start}>
            <button
              type="button"
              class={start === current ? "button small primary" : "button small"}
              aria-current={start === current ? "step" : undefined}
              onClick={() => go(start)}
            >
              <Icon name={step.title ? phaseIcon(step.phase) : "trophy"} />
              {step.title ? phaseName(step.phase, words) : t("replay-end")}
            </button>
          </li>
        ))}
      </ol>
    </nav>
  );
}

export function PlaybackControls({ steps, index, go }: Position) {
  const starts = chaptersOf(steps).map(({ start }) => start);
  const stride = (forward: boolean, byPhase: boolean) => {
    if (!byPhase) return index + (forward ? 1 : -1);
    return (forward ? starts.find((at) => at > index) : starts.findLast((at) => at < index)) ?? -1;
  };
  useArrowKeys((forward, byPhase) => go(stride(forward, byPhase)));
  const count = t("replay-step-count", { step: index + 1, steps: steps.length });
  const button = (icon: string, label: string, forward: boolean) => (
    // At either end it stays focusable, or a keyboard would lose its place.
    <button
      type="button"
      class={forward ? "button round primary" : "button round"}
      aria-label={t(label)}
      title={t(label)}
      aria-disabled={!steps[stride(forward, false)]}
      data-repeats
      onClick={() => go(stride(forward, false))}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <section class="card row tight playback-controls" aria-label={t("replay-controls")}>
      {button("chevron-left", "replay-previous", false)}
      <label class="grow">
        <span class="soft">{count}</span>
        <input
          type="range"
          min={0}
          max={steps.length - 1}
          value={index}
          aria-label={t("replay-step")}
          aria-valuetext={count}
          onInput={(event) => go(Number(event.currentTarget.value))}
        />
      </label>
      {button("chevron-right", "replay-next", true)}
    </section>
  );
}

/** Left and right follow the direction of the writing. With Shift they move by a phase. */
function useArrowKeys(move: (forward: boolean, byPhase: boolean) => void) {
  const latest = useRef(move);
  latest.current = move;
  useEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const taken = (event.target as Element).closest("input, select, dialog, .replay-scroll");
      if (taken || event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
      event.preventDefault();
      latest.current((event.key === "ArrowRight") !== (document.dir === "rtl"), event.shiftKey);
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}
