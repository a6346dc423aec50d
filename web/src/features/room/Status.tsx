import type { ComponentChildren } from "preact";
import { useEffect, useReducer } from "preact/hooks";
import { t } from "../../i18n/interface";
import { clockFace, HOUR, moment } from "../../i18n/time";
import { Icon } from "../../ui/Icon";
import { useRoom } from "./context";
import "./timer.css";

const HURRY_SECONDS = 10;

interface Props {
  /** What is happening. */
  title: string;
  /** What the reader should do. */
  hint: string;
  /** The game is waiting for the reader. */
  due?: boolean;
  children?: ComponentChildren;
}

export function Status({ title, hint, due, children }: Props) {
  return (
    <div class={due ? "status due" : "status"}>
      <p class="grow" role="status">
        <strong>{title}</strong> <span class="soft">{hint}</span>
      </p>
      {children}
    </div>
  );
}

/** The milliseconds until a time on the server's clock. The caller is drawn again each second. */
export function useTimeLeft(until: number | null): number {
  const { connection } = useRoom();
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const left = until === null ? 0 : Math.max(0, until - connection.now());
  useEffect(() => {
    const timer = left > 0 ? setTimeout(redraw, left % 1000 || 1000) : undefined;
    return () => clearTimeout(timer);
  });
  return left;
}

interface TimerProps {
  until: number | null;
  /** What is left while the clock stands still. */
  frozen?: number | null;
  /** The whole length, for the bar. */
  length?: number;
}

export function Timer({ until, frozen = null, length }: TimerProps) {
  const running = useTimeLeft(until);
  const left = frozen ?? running;
  const seconds = Math.ceil(left / 1000);
  const hurry = frozen === null && seconds <= HURRY_SECONDS;
  return (
    <div class={hurry ? "timer hurry" : "timer"}>
      <span role="timer" aria-label={t(frozen === null ? "time-left" : "time-left-paused")}>
        {frozen !== null && <Icon name="pause" />}
        {clockFace(seconds)}
      </span>
      {length !== undefined && <i style={{ "--left": Math.min(1, left / length) }} />}
      {until !== null && running > 0 && (frozen !== null || seconds >= HOUR) && (
        <time dateTime={new Date(until).toISOString()}>{moment(until)}</time>
      )}
    </div>
  );
}
