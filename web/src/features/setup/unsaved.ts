import type { Settings } from "../../api/protocol";
import { useKept, useRoom } from "../room/context";

const NONE: Partial<Settings> = {};

/** The room's settings as the host has typed them, which count only once they are saved. */
export function useUnsaved() {
  const saved = useRoom().room.settings;
  const changes = useKept("settings", NONE);
  const settings = { ...saved, ...changes.value };
  return {
    changes,
    settings,
    differs: JSON.stringify(settings) !== JSON.stringify(saved),
    forget() {
      changes.value = NONE;
    },
  };
}
