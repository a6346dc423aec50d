import { number, t } from "../../i18n/interface";
import { Icon } from "../../ui/Icon";
import { memo } from "../../ui/memo";

export interface SeatModel {
  id: number;
  name: string;
  mine?: boolean;
  /** Nobody has taken it yet. */
  empty?: boolean;
  out?: boolean;
  speaking?: boolean;
  /** It is up for a vote. */
  listed?: boolean;
  /** In place of the initial: the icon of a known role or side. */
  icon?: string;
  /** The colour of a known side. */
  hue?: number;
  /** Under the name: what is known of the player. */
  caption?: string;
  /** Small signs on the rim, each with its meaning in words. */
  signs?: { icon: string; label: string }[];
  badges?: string[];
  votes?: number;
  /** What its ballot counts for. */
  weight?: number;
  /** Players are called by their numbers, so that takes the place of the initial. */
  numbered?: boolean;
  /** Whom the seat votes for: `short` to be seen, `spoken` for a screen reader. */
  ballot?: { icon: string; short: string; spoken: string };
  offered?: boolean;
  chosen?: boolean;
}

/** Neighbours get hues far apart. */
export const hueOf = (seat: number) => (28 + seat * 137) % 360;

export function initial(name: string): string {
  // Older browsers cannot split a string into letters as people see them.
  const letters = Intl.Segmenter ? [...new Intl.Segmenter().segment(name)] : [];
  return (letters[0]?.segment ?? [...name][0] ?? "").toLocaleUpperCase();
}

export function Seat({ seat, onTap }: { seat: SeatModel; onTap?: (seat: number) => void }) {
  const states = (
    ["mine", "empty", "out", "speaking", "listed", "offered", "chosen"] as const
  ).filter((state) => seat[state]);
  const look = `seat ${states.join(" ")}`;
  if (!onTap || !seat.offered) {
    return (
      <div class={look} data-seat={seat.id}>
        <Face seat={seat} />
      </div>
    );
  }
  return (
    <button
      type="button"
      class={look}
      data-seat={seat.id}
      aria-pressed={seat.chosen}
      onClick={() => onTap(seat.id)}
    >
      <Face seat={seat} />
    </button>
  );
}

const Face = memo(Portrait, ({ seat }) => [JSON.stringify(seat)]);

function Portrait({ seat }: { seat: SeatModel }) {
  const signs = [
    ...(seat.speaking ? [{ icon: "mic", label: t("seat-speaking") }] : []),
    ...(seat.out ? [{ icon: "skull", label: t("seat-out") }] : []),
    ...(seat.signs ?? []),
  ];
  const { weight = 1 } = seat;
  const figure = seat.numbered ? number(seat.id + 1) : initial(seat.name);
  return (
    <>
      <span class="seat-name" title={seat.name}>
        <bdi>{seat.name}</bdi>
      </span>
      {seat.mine && <span class="unseen">{t("seat-yours")}</span>}
      <span
        class={seat.hue === undefined ? "seat-disc tinted" : "seat-disc sided"}
        style={{ "--hue": seat.hue ?? hueOf(seat.id) }}
      >
        <span aria-hidden="true">{seat.icon ? <Icon name={seat.icon} /> : figure}</span>
        {!seat.empty && (
          <span class={seat.numbered && !seat.icon ? "unseen" : "seat-number"}>
            {number(seat.id + 1)}
          </span>
        )}
        {weight !== 1 && (
          <span class="seat-weight" role="img" aria-label={t("vote-weight", { weight })}>
            ×{number(weight)}
          </span>
        )}
        {seat.chosen && (
          <span class="seat-tick">
            <Icon name="check" />
          </span>
        )}
        {!!seat.votes && (
          <span class="seat-votes" role="img" aria-label={t("seat-votes", { count: seat.votes })}>
            {number(seat.votes)}
          </span>
        )}
        <span class="seat-signs">
          {signs.map(({ icon, label }) => (
            <span key={icon} role="img" aria-label={label} title={label}>
              <Icon name={icon} />
            </span>
          ))}
        </span>
      </span>
      {seat.caption && (
        <span class="seat-note" title={seat.caption}>
          {seat.caption}
        </span>
      )}
      {seat.ballot && (
        <span class="seat-note seat-ballot" role="img" aria-label={seat.ballot.spoken}>
          <Icon name={seat.ballot.icon} />
          {seat.ballot.short}
        </span>
      )}
      {seat.badges?.map((badge) => (
        <span key={badge} class="seat-note seat-badge" title={badge}>
          {badge}
        </span>
      ))}
    </>
  );
}
