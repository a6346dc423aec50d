import type { DealtTable } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { number, t } from "../../i18n/interface";
import { Icon } from "../../ui/Icon";
import { useReference } from "../reference/context";
import { shareOf } from "../reference/Mix";
import { percent } from "./Rates";

/** A column for each size of table; a row for each side, then for each role. */
export function DealTable({ tables, chosen }: { tables: DealtTable[]; chosen: number }) {
  const words = useWords();
  const reference = useReference();
  const look = (players: number) => (players === chosen ? "chosen" : undefined);
  const rows = (kind: "side" | "role") =>
    [...new Set(tables.flatMap(({ mix }) => mix[`${kind}s`].map(({ id }) => id)))].map((id) => (
      <tr
        key={id}
        style={{ "--hue": reference.hue(kind === "side" ? id : reference.role(id)?.side) }}
      >
        <th scope="row">
          <span class="row tight">
            <Icon name={reference[kind](id)?.icon ?? "user"} />
            <bdi>{words.term(kind, id)}</bdi>
          </span>
        </th>
        {tables.map(({ mix, chances }) => {
          const share = mix[`${kind}s`].find((each) => each.id === id);
          const chance = kind === "role" ? (chances[id] ?? 0) : 1;
          return (
            <td key={mix.players} class={look(mix.players)}>
              {share && shareOf(share)}
              {share && chance < 1 && <small>{percent(chance)}</small>}
            </td>
          );
        })}
      </tr>
    ));
  const uncertain = tables.some(({ chances }) => Object.values(chances).some((each) => each < 1));
  return (
    <section class="card stack">
      <h2>{t("studio-deal")}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="deal-table" tabIndex={0} aria-label={t("studio-deal")}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("players")}</th>
              {tables.map(({ mix: { players } }) => (
                <th key={players} scope="col" class={look(players)}>
                  {number(players)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody class="deal-sides">{rows("side")}</tbody>
          <tbody>{rows("role")}</tbody>
        </table>
      </section>
      {uncertain && <p class="soft">{t("studio-deal-hint")}</p>}
      {tables.some(({ exact }) => !exact) && <p class="soft">{t("studio-deal-sampled")}</p>}
    </section>
  );
}
