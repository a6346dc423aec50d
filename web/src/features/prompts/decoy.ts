import type { Prompt, View } from "../../api/protocol";
import { useKept, useRoom } from "../room/context";
import type { Answer } from "./answers";

const DECOY = "hunch";

/** `chosen` is `null` after a pass. The server never hears of it. */
type Hunch = { step: number; chosen: Prompt["chosen"] };

/** Round one table, gives each living player with no night move a prompt that does nothing. */
export function useDecoy(view: View): { view: View; answer: (answer: Answer) => Promise<unknown> } {
  const { room, ask } = useRoom();
  const last = useKept<Hunch | null>("decoy", null);
  const living = view.seats.filter(({ alive }) => alive).map(({ id }) => id);
  const idle = living.some((seat) => seat === view.seat) && !view.prompts.some(isAwaited);
  if (room.gathering !== "phones" || view.phase[0] !== "night" || !view.step || !idle) {
    return { view, answer: ask };
  }
  const step = view.step.number;
  const given = last.value?.step === step ? last.value : null;
  const choices = living.filter((seat) => seat !== view.seat);
  const decoy: Prompt = {
    ability: DECOY,
    kind: "ability",
    fields: [{ name: "target", kind: "seat", choices, fewest: 1, most: 1 }],
    can_pass: true,
    final: false,
    awaited: true,
    answered: given !== null,
    chosen: given?.chosen ?? null,
    distinct: true,
    question: null,
    aliases: [],
  };
  async function answer(request: Answer) {
    if (request.ability !== DECOY) return ask(request);
    const chosen = request.type === "act" ? (request.choices ?? []) : null;
    last.value = request.type === "withdraw" ? null : { step, chosen };
  }
  return { view: { ...view, prompts: [decoy, ...view.prompts] }, answer };
}

/** Saying that one is ready is no move: everybody is asked that. */
const isAwaited = ({ awaited, kind }: Prompt) => awaited && kind !== "floor";
