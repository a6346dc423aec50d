import { useState } from "preact/hooks";
import { t } from "../i18n/interface";
import { Refused, Unreachable } from "./http";
import { loadBundles, Speaker } from "./texts";

/** Why a call failed, in the reader's language. */
export async function explain(error: unknown, words?: Speaker): Promise<string> {
  if (!(error instanceof Refused)) {
    return t(error instanceof Unreachable ? "unreachable" : "server-fault");
  }
  const speaker = words ?? new Speaker(await loadBundles().catch(() => []));
  return [speaker.say(error.refusal.text), ...(error.refusal.details ?? [])].join("\n");
}

/** For a form: runs one attempt at a time, and keeps the reason for a failure to show in place. */
export function useAttempt(words?: Speaker) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  async function attempt(action: () => Promise<unknown>) {
    if (busy) return;
    setBusy(true);
    try {
      await action();
      setProblem("");
    } catch (error) {
      setProblem(await explain(error, words));
    }
    setBusy(false);
  }
  return { attempt, busy, problem };
}
