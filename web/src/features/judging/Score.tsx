import type { SheetSeat } from "../../api/protocol";
import { number, t } from "../../i18n/interface";
import { useRoom } from "../room/context";
import SheetLink from "./SheetLink";
import { points, useSheet } from "./sheet";
import "./judging.css";

/** The points of a finished game. A host sets the judge's share here. */
export default function Score() {
  const { hosting } = useRoom();
  const sheet = useSheet();
  if (!sheet?.winning_sides) return null;
  const several = sheet.standings.some(({ games }) => games > 1);
  const inAll = new Map(sheet.standings.map(({ member, points }) => [member, points]));
  const awards = hosting && sheet.most_extra > 0;
  return (
    <section class="card stack">
      <h2 class="eyebrow">{t("score")}</h2>
      <table class="score">
        <thead>
          <tr>
            <th scope="col">{t("score-player")}</th>
            {awards && <th scope="col">{t("score-judge")}</th>}
            <th scope="col">{t("score")}</th>
            {several && <th scope="col">{t("score-in-all")}</th>}
          </tr>
        </thead>
        <tbody>
          {sheet.seats.map((player) => (
            <tr key={player.seat}>
              <th scope="row">
                <span class="soft">{number(player.seat + 1)}</span> <bdi>{player.name}</bdi>
              </th>
              {awards && (
                <td>
                  <Award player={player} most={sheet.most_extra} />
                </td>
              )}
              <td>{points(player.total)}</td>
              {several && <td>{points(inAll.get(player.member) ?? 0)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <SheetLink />
    </section>
  );
}

const STEPS = 20;

function Award({ player, most }: { player: SheetSeat; most: number }) {
  const { ask } = useRoom();
  const given = player.points.judge ?? 0;
  // In tenths, unless a setup allows so much that the list would be too long.
  const tenths = Math.ceil((most * 10) / STEPS);
  const steps = Array.from({ length: 2 * STEPS + 1 }, (_, at) => ((STEPS - at) * tenths) / 10);
  const choices = new Set([most, ...steps.filter((step) => Math.abs(step) < most), given, -most]);
  return (
    <select
      aria-label={t("score-award", { name: player.name })}
      value={given}
      onChange={({ currentTarget: { value } }) =>
        ask({ type: "award", seat: player.seat, points: Number(value) })
      }
    >
      {[...choices]
        .sort((one, other) => other - one)
        .map((choice) => (
          <option key={choice} value={choice}>
            {points(choice, true)}
          </option>
        ))}
    </select>
  );
}
