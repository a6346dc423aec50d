import { useEffect, useState } from "preact/hooks";
import { pauseAfter, Refused } from "../../api/http";
import { explain } from "../../api/problems";
import type { Balance } from "../../api/protocol";

const POLL_MS = 1000;
const RETRY_MS = 3000;
const SETTLE_MS = 300;

interface Asking<Reply> {
  delay: number;
  after?: () => Promise<unknown> | undefined;
  ask: () => Promise<Reply>;
  unfinished?: (reply: Reply) => boolean;
  onAnswer: (reply: Reply) => void;
  onProblem: (words: string) => void;
}

/** Asks until the answer is final, waiting out a busy or absent server. Returns how to stop. */
export function keepAsking<Reply>(asking: Asking<Reply>) {
  const { delay, after, ask, unfinished, onAnswer, onProblem } = asking;
  let wanted = true;
  let timer = setTimeout(attempt, delay);
  async function attempt() {
    await after?.();
    if (!wanted) return;
    try {
      const reply = await ask();
      if (!wanted) return;
      onAnswer(reply);
      if (unfinished?.(reply)) timer = setTimeout(attempt, POLL_MS);
    } catch (error) {
      const words = await explain(error);
      if (!wanted) return;
      onProblem(words);
      const passing =
        !(error instanceof Refused) ||
        error.retryAfter > 0 ||
        error.refusal.reason === "studio-busy";
      if (passing) timer = setTimeout(attempt, pauseAfter(error, RETRY_MS));
    }
  }
  return () => {
    wanted = false;
    clearTimeout(timer);
  };
}

/** A simulation's findings as they grow. It starts afresh whenever `subject` changes. */
export function useBalance(ask: () => Promise<Balance>, subject: string, delay = SETTLE_MS) {
  const [state, setState] = useState<{ balance?: Balance; problem?: string }>({});
  useEffect(() => {
    setState({});
    return keepAsking({
      delay,
      ask,
      unfinished: ({ stage }) => stage === "playing",
      onAnswer: (balance) => setState({ balance }),
      onProblem: (problem) => setState(({ balance }) => ({ balance, problem })),
    });
  }, [subject]);
  return state;
}
