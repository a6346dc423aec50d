// What a host asks of a game, and which setup comes nearest to it.

import type { RulesetSummary, SetupFit } from "../../api/protocol";
import { address, navigate } from "../../ui/Router";
import { VENUES, type Venue } from "../new-game/venues";
import { setupInQuery } from "../reference/names";
import { seatsIn } from "../setup/paces";

export const TIME_LIMITS = [30, 45, 60, 90];

/** It is kept in the address, so that it can be shared and outlasts Back and a reload. */
export interface Wishes {
  players?: number;
  venue?: Venue;
  /** The most that a live game may take. */
  minutes?: number;
  search?: string;
  /** A ruleset, whose setup follows the other wishes unless `setup` names one. */
  game?: string;
  setup?: string;
}

export function currentWishes(): Wishes {
  const query = Object.fromEntries(address.value.searchParams);
  const players = Math.round(Number(query.players));
  return {
    players: players > 0 ? players : undefined,
    venue: VENUES.find((venue) => venue === query.venue),
    minutes: TIME_LIMITS.find((limit) => limit === Number(query.minutes)),
    search: query.search,
    game: query.game,
    setup: setupInQuery(address.value.searchParams),
  };
}

export function wish(changes: Wishes) {
  const stated = Object.entries({ ...currentWishes(), ...changes }).filter(([, value]) => value);
  const query = new URLSearchParams(stated.map(([name, value]) => [name, String(value)]));
  navigate(`/scenarios?${query}`, { replace: true });
}

export type Misfit = "players" | "venue" | "minutes";

export interface Offer {
  ruleset: RulesetSummary;
  setup: SetupFit;
  /** The nearest table that the setup takes. */
  seats: number;
  minutes: number;
  misfits: Misfit[];
}

export function offerOf(ruleset: RulesetSummary, setup: SetupFit, wishes: Wishes): Offer {
  const seats = seatsIn(setup, wishes.players);
  const minutes = setup.minutes[seats - setup.min_players] ?? 0;
  const misfits: Misfit[] = [];
  if (wishes.players && wishes.players !== seats) misfits.push("players");
  if (wishes.venue && !setup.venues.includes(wishes.venue)) misfits.push("venue");
  if (wishes.minutes && wishes.venue !== "forum" && minutes > wishes.minutes) {
    misfits.push("minutes");
  }
  return { ruleset, setup, seats, minutes, misfits };
}

/** The setup that was named, or else the first of those that miss the least. */
export function bestOffer(ruleset: RulesetSummary, wishes: Wishes): Offer {
  const offers = ruleset.setups.map((setup) => offerOf(ruleset, setup, wishes));
  // The number of players is the one wish that cannot give way.
  const distance = ({ seats, misfits }: Offer) =>
    Math.abs(seats - (wishes.players ?? seats)) * 10 + misfits.length;
  return (
    offers.find(({ setup }) => setup.id === wishes.setup) ??
    offers.reduce((best, offer) => (distance(offer) < distance(best) ? offer : best))
  );
}
