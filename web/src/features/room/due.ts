import type { Prompt } from "../../api/protocol";

/** The game is waiting for its answer. */
export const isDue = ({ awaited, answered }: Prompt) => awaited && !answered;
