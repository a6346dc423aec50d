import type { Estimate, Findings } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { number, t } from "../../i18n/interface";
import { useReference } from "../reference/context";
import { percent } from "./Rates";

const SHARES = [0, 0.25, 0.5, 0.75, 1];
const DASHES = ["none", "7 5", "2 5", "11 4 2 4"];
const MOST_LABELS = 11;

interface Props {
  tables: Findings[];
  sizes: number[];
  chosen: number;
  onChoose: (players: number) => void;
}

/** A line for each side in the band of its interval. Percentages keep its text one size. */
export function BalanceChart({ tables, sizes, chosen, onChoose }: Props) {
  const words = useWords();
  const reference = useReference();
  const x = (players: number) => (100 * (sizes.indexOf(players) + 0.5)) / sizes.length;
  const y = (share: number) => 100 * (1 - share);
  const stride = Math.ceil(sizes.length / MOST_LABELS);
  const sides = [...new Set(tables.flatMap(({ rates }) => Object.keys(rates)))];
  const series = sides.map((side, index) => {
    const points = tables.flatMap(({ players, rates }) => {
      const rate = rates[side];
      return rate ? [{ players, rate }] : [];
    });
    const path = (end: keyof Estimate) => points.map((p) => `${x(p.players)},${y(p.rate[end])}`);
    const style = { "--hue": reference.hue(side), "--dashes": DASHES[index % DASHES.length] };
    return { side, points, path, style };
  });
  return (
    <figure class="balance-chart stack">
      <svg role="img" aria-label={t("balance-chart")}>
        {sizes.map((players, index) => (
          <g key={players}>
            <rect
              class={players === chosen ? "column chosen" : "column"}
              x={`${(100 * index) / sizes.length}%`}
              width={`${100 / sizes.length}%`}
              height="100%"
              onPointerDown={() => onChoose(players)}
            />
            {index % stride === 0 && (
              <text x={`${x(players)}%`} y="100%" dy="18" text-anchor="middle">
                {number(players)}
              </text>
            )}
          </g>
        ))}
        {SHARES.map((share) => (
          <g key={share}>
            <line
              class={share === 0.5 ? "rule even" : "rule"}
              x2="100%"
              y1={`${y(share)}%`}
              y2={`${y(share)}%`}
            />
            <text x="-6" y={`${y(share)}%`} dy="4" text-anchor="end">
              {percent(share)}
            </text>
          </g>
        ))}
        {series.map(({ side, points, path, style }) => (
          <g key={side} class="series" style={style}>
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
              <polygon points={[...path("high"), ...path("low").reverse()].join(" ")} />
              <polyline points={path("value").join(" ")} />
            </svg>
            {points.map(({ players, rate }) => (
              <circle
                key={players}
                cx={`${x(players)}%`}
                cy={`${y(rate.value)}%`}
                r={players === chosen ? 5 : 2.5}
              />
            ))}
          </g>
        ))}
      </svg>
      <figcaption class="row soft">
        {series.map(({ side, style }) => (
          <span key={side} class="row tight series" style={style}>
            <svg width="30" height="4" aria-hidden="true">
              <polyline points="0,2 30,2" />
            </svg>
            <bdi>{words.term("side", side)}</bdi>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
