// However long a thread grows, only one page of it is on the screen.

import { Refused } from "../../api/http";
import type { Page, Post } from "../../api/protocol";
import { useLoaded } from "../../ui/Lazy";
import { useRoom } from "../room/context";

const MOST_LIVE_POSTS = 150;
/** A private channel's posts have no numbers, so only a tail this short is known to be whole. */
const SURELY_WHOLE = 20;

/** Which posts to show. With nothing set, the latest, as they come. */
export interface Place {
  before?: string;
  after?: string;
  around?: string;
  author?: number;
  search?: string;
}

export interface Window extends Page {
  /** Changes when another page takes this one's place. */
  key: string;
  live: boolean;
  /** The key of the message that says why the posts that were asked for are not shown. */
  problem?: string;
}

export function useWindow(channel: string, place: Place): Window {
  const { posts, connection } = useRoom();
  const key = JSON.stringify(place);
  const live = Object.values(place).every((value) => value === undefined || value === "");
  const tail = posts.filter((post) => post.channel === channel);
  // Only the server knows what fits a filter, so it is asked again after each post that might.
  const filtered = place.author !== undefined || !!place.search;
  const newest = filtered && tail.findLast(({ author }) => author === (place.author ?? author))?.id;
  const { value: fetched, error } = useLoaded(
    async () =>
      live ? null : { key, ...(await connection.get<Page>("/posts", { channel, ...place })) },
    [key, newest, connection.epoch.value],
  );
  if (!live && fetched) {
    const follows = !fetched.later && !filtered;
    return { ...fetched, live, posts: follows ? joined(fetched.posts, tail) : fetched.posts };
  }
  const recent = tail.slice(-MOST_LIVE_POSTS);
  const first = recent[0]?.number ?? null;
  const earlier = first === null ? recent.length >= SURELY_WHOLE : first > 1;
  const missing = error instanceof Refused && error.refusal.reason === "no-such-post";
  const problem = error ? (missing ? "posts-missing" : "posts-failed") : undefined;
  return {
    key: "live",
    posts: recent,
    earlier,
    later: false,
    live: true,
    problem,
  };
}

function joined(page: Post[], tail: Post[]): Post[] {
  const seam = tail.findIndex(({ id }) => id === page.at(-1)?.id);
  return [...page, ...tail.slice(seam + 1)];
}
