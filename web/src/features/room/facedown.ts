// While a player's card lies face down, or a narrator's roles are covered, the page is drawn from
// what is public and nothing else.
// This is the only place that decides so: `useRoom` hands every part of the page the result.

import { useLayoutEffect } from "preact/hooks";
import { keptIn } from "../../api/kept";
import type { Cue, Prompt, Snapshot } from "../../api/protocol";
import { remembered } from "../../browser/storage";

export const PUBLIC = "public";

/** By day these are put to the whole table. Any other prompt may come from a role. */
const isOpen = ({ kind, ability }: Prompt) =>
  kind === "ballot" || kind === "floor" || (kind === "decision" && ability === "nominate");

export const holdsCard = ({ view }: Snapshot) => !!view && view.seat !== null && !view.result;

const faceUp = (snapshot: Snapshot) =>
  keptIn(snapshot, "face-up", false, { perTab: true, resetsTogether: true });

/** The narrator's choice, for when players can see the device. */
export const covered = remembered("roles-covered", false);

export const narrates = ({ room, me }: Snapshot) =>
  room.gathering === "narrated" &&
  room.members.some(({ id, part }) => id === me?.member && part === "overseer");

export function isFaceDown(snapshot: Snapshot): boolean {
  if (narrates(snapshot)) return covered.value && !!snapshot.public;
  return holdsCard(snapshot) && !faceUp(snapshot).value;
}

/** The channel that the reader chose to write in. It is `null` once a card has hidden that. */
export const writingIn = (snapshot: Snapshot) =>
  keptIn<{ channel: string | null }>(snapshot, "writing-in", TO_ALL, { perTab: true });

const TO_ALL = { channel: PUBLIC };

export function turnCard(snapshot: Snapshot, up: boolean) {
  if (narrates(snapshot)) covered.value = !up;
  else faceUp(snapshot).value = up;
}

/** Everybody has to choose again, or being asked would show who had a private channel open. */
export function useChannelForgottenWithCard(snapshot: Snapshot) {
  const up = faceUp(snapshot);
  useLayoutEffect(() => {
    let wasUp = up.peek();
    return up.subscribe((isUp) => {
      if (wasUp && !isUp) writingIn(snapshot).value = { channel: null };
      wasUp = isUp;
    });
  }, [up]);
}

/** What the table hears and does openly. With `blocked`, going on takes more than that. */
export function publicCue(whole: Cue): { cue: Cue; blocked: boolean } {
  const { number, kind, can_undo, eyes_closed, progress, say, motions, openings = [] } = whole;
  const isShown = (prompt: Prompt) => !eyes_closed && isOpen(prompt);
  const waits = (prompt: Prompt) => !isShown(prompt) && prompt.awaited && !prompt.answered;
  const cue = { number, kind, can_undo, eyes_closed, progress, say, motions };
  return {
    cue: {
      ...cue,
      title: whole.by_touch ? null : whole.title,
      openings: openings.map(({ seat, prompts }) => ({
        seat,
        prompts: prompts.filter(isShown),
        uses: {},
      })),
    },
    blocked:
      !!eyes_closed ||
      !!whole.secrets?.length ||
      openings.some(({ prompts }) => prompts.some(waits)),
  };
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
