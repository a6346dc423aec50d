// While a player's card lies face down, the page is drawn from what is public and nothing else.
// This is the only place that decides so: `useRoom` hands every part of the page the result.

import { keptIn } from "../../api/kept";
import type { Prompt, Snapshot } from "../../api/protocol";

export const PUBLIC = "public";

/** By day these are put to the whole table. Any other prompt may come from a role. */
const isOpen = ({ kind, ability }: Prompt) =>
  kind === "ballot" || kind === "floor" || (kind === "decision" && ability === "nominate");

export const holdsCard = ({ view }: Snapshot) => !!view && view.seat !== null && !view.result;

const faceUp = (snapshot: Snapshot) => keptIn(snapshot, "face-up", false, { perTab: true });

export const isFaceDown = (snapshot: Snapshot) => holdsCard(snapshot) && !faceUp(snapshot).value;

/** The channel that the reader chose to write in. It is `null` once a card has hidden that. */
export const writingIn = (snapshot: Snapshot) =>
  keptIn<{ channel: string | null }>(snapshot, "writing-in", TO_ALL, { perTab: true });

const TO_ALL = { channel: PUBLIC };

export function turnCard(snapshot: Snapshot, up: boolean) {
  // Everybody has to choose again, or being asked would show who had a private channel open.
  if (!up && faceUp(snapshot).value) writingIn(snapshot).value = { channel: null };
  faceUp(snapshot).value = up;
}

/** What a spectator knows, with the reader's own place and their part in what all do openly. */
export function publicPart(snapshot: Snapshot): Snapshot {
  const { now, me, room, online, lobby, countdown, view, public: seen, unread } = snapshot;
  const open = ({ name }: { name: string }) => name === PUBLIC;
  return {
    type: "snapshot",
    now,
    me,
    room,
    online,
    lobby,
    countdown,
    public: seen,
    final_counts: snapshot.final_counts,
    channels: snapshot.channels.filter(open),
    log: snapshot.log.filter((entry) => !entry.private),
    posts: snapshot.posts.filter(({ channel }) => channel === PUBLIC),
    unread: unread[PUBLIC] ? { [PUBLIC]: unread[PUBLIC] } : {},
    view: view && {
      seat: view.seat,
      phase: view.phase,
      step: view.step,
      seats: seen?.seats ?? [],
      notices: seen?.notices ?? [],
      prompts: view.prompts.filter((prompt) => view.phase[0] === "day" && isOpen(prompt)),
      polls: view.polls
        .filter(({ group }) => group === null)
        .map((poll) => (poll.secret ? { ...poll, votes: {} } : poll)),
      channels: view.channels.filter(open),
      uses: {},
      cast: view.cast,
      cast_is_secret: view.cast_is_secret,
      seed_hash: view.seed_hash,
      seed: view.seed,
      result: view.result,
    },
  };
}
