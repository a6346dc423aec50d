import type { ComponentChildren } from "preact";
import { t } from "../../i18n/interface";
import { media, wide } from "../../ui/device";
import { Seat, type SeatModel } from "./Seat";
import "./table.css";

/** Beyond this many seats, or badges on one of them, a ring is too crowded and becomes a grid. */
const RING = { short: 8, narrow: 12, wide: 16, badges: 2 };
/** Beyond this many, a small phone has to scroll. */
const LONG = 15;

/** A large ring would leave no room for the prompt. */
const short = media("(max-height: 44rem)");

export interface Arrow {
  from: number;
  to: number;
}

interface Props {
  /** In the order in which they sit. */
  seats: SeatModel[];
  arrows?: Arrow[];
  /** How the ballots are drawn, unless they are against those whom they name. */
  look?: string;
  /** With it, the seats that are `offered` are buttons. */
  onTap?: (seat: number) => void;
  /** A grid however few the seats, for a screen that has no height to spare. */
  compact?: boolean;
  /** What lies in the middle of a ring, or above a grid. */
  children?: ComponentChildren;
}

type Point = { x: number; y: number };

export function Table({ seats, arrows = [], look = "", onTap, compact, children }: Props) {
  const ring =
    !compact &&
    seats.length <= (wide.value ? RING.wide : short.value ? RING.short : RING.narrow) &&
    seats.every(({ badges = [] }) => badges.length <= RING.badges);
  const places = placesOf(seats);
  return (
    <div
      class={`table ${ring ? "ring" : "grid"} ${seats.length > LONG ? "long" : ""} ${look}`}
      style={{ "--seats": seats.length }}
    >
      <div class="table-top">
        {ring && <Arrows arrows={arrows} places={places} />}
        <div class="table-centre">{children}</div>
      </div>
      <ol aria-label={t("seats")}>
        {seats.map((seat) => (
          <li
            key={seat.id}
            style={{ "--x": places.get(seat.id)?.x, "--y": places.get(seat.id)?.y }}
          >
            <Seat seat={seat} onTap={onTap} />
          </li>
        ))}
      </ol>
    </div>
  );
}

/** Clockwise round a circle of radius 1, with the reader at the bottom. */
function placesOf(seats: SeatModel[]): Map<number, Point> {
  const first = Math.max(
    0,
    seats.findIndex((seat) => seat.mine),
  );
  return new Map(
    seats.map((seat, index) => {
      const even = (2 * Math.PI * (index - first)) / seats.length;
      // Seats at the sides stand above one another, with their names between, and need more room.
      const angle = even - (wide.value ? 0.12 : 0.04) * Math.sin(2 * even);
      return [seat.id, { x: rounded(-Math.sin(angle)), y: rounded(Math.cos(angle)) }];
    }),
  );
}

const rounded = (value: number) => Math.round(value * 1000) / 1000;

function Arrows({ arrows, places }: { arrows: Arrow[]; places: Map<number, Point> }) {
  return (
    <svg class="table-arrows" viewBox="-1 -1 2 2" preserveAspectRatio="none" aria-hidden="true">
      <marker
        id="arrowhead"
        viewBox="0 -3 6 6"
        refX="4"
        markerWidth="6"
        markerHeight="6"
        orient="auto"
      >
        <path d="M0-3 6 0 0 3z" />
      </marker>
      {arrows.map(({ from, to }) => {
        const [start, end] = [places.get(from), places.get(to)];
        if (!start || !end || from === to) return null;
        // Bowed towards the middle, so that neighbours' arrows do not lie along the rim.
        const bend = `${(start.x + end.x) * 0.22} ${(start.y + end.y) * 0.22}`;
        const path = `M${start.x} ${start.y}Q${bend} ${end.x} ${end.y}`;
        return <path key={`${from}-${to}`} d={path} marker-end="url(#arrowhead)" />;
      })}
    </svg>
  );
}
