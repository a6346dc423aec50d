import { HOUR } from "../../i18n/time";
import type { Room } from "./context";

/** Whether people will close the page, and come back to this game on another day. */
export function isLongGame({ room, countdown }: Room): boolean {
  const { forum, starts_at, pace } = room.settings;
  const slow = [pace?.day, pace?.night].some(
    (span) => span && (span.type === "ends" || span.seconds >= HOUR),
  );
  return !!forum || !!starts_at || slow || (countdown?.length ?? 0) >= HOUR * 1000;
}
