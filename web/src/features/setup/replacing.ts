import type { Request, SetupChoice } from "../../api/protocol";
import { builtInSetups } from "../../api/server";
import { t } from "../../i18n/interface";
import { toast } from "../../ui/toasts";
import { useReference } from "../reference/context";
import { useRoom } from "../room/context";

export const RESTORE: Request = { type: "restore-setup" };

export const choosing = (setup: SetupChoice): Request => ({
  type: "choose-setup",
  setup,
  keep_options: true,
});

/** The request that returns to the lobby's present setup, once another has taken its place. */
export function useWayBack(): (keepsOptions: boolean) => Request {
  const { room, lobby } = useRoom();
  const hasOptions = Object.entries(useReference().scenario?.options ?? {}).some(
    ([name, option]) =>
      room.options[name] !== option.default && !lobby?.fixed_options?.includes(name),
  );
  const id = room.setup?.id;
  const plain = room.surprise ?? (id ? ({ type: "built-in", id } as const) : null);
  // The server sets aside only what could not simply be chosen again.
  return (keepsOptions) =>
    !plain || lobby?.customized || (hasOptions && !keepsOptions) ? RESTORE : choosing(plain);
}

/** Chooses a built-in setup, and offers to undo that. */
export function useChoice() {
  const { room, ask } = useRoom();
  const wayBack = useWayBack();
  return async (id: string) => {
    const back = wayBack(builtInSetups()?.find((each) => each.id === id)?.ruleset === room.ruleset);
    if (!(await ask(choosing({ type: "built-in", id })))) return;
    toast(t(back === RESTORE ? "setup-set-aside" : "setup-taken"), { undo: () => ask(back) });
  };
}
