import type { Balance } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { number, t } from "../../i18n/interface";
import { Icon } from "../../ui/Icon";
import { Notice } from "../../ui/Notice";
import { useReference } from "../reference/context";
import "./rates.css";

export const percent = (share: number) => number(share, { style: "percent" });

/** Each side's win rate at one size of table, as a bar with a whisker for its interval. */
export function Rates({ balance, players }: { balance?: Balance; players: number }) {
  const words = useWords();
  const reference = useReference();
  const table = balance?.tables.find((each) => each.players === players);
  if (!table) return <p class="soft">{t("balance-unplayed", { players })}</p>;
  return (
    <>
      <ul class="rates">
        {Object.entries(table.rates).map(([side, { value, low, high }]) => (
          <li
            key={side}
            style={{ "--hue": reference.hue(side), "--rate": value, "--low": low, "--high": high }}
          >
            <span class="row tight">
              <Icon name={reference.side(side)?.icon ?? "users"} />
              <bdi class="grow">{words.term("side", side)}</bdi>
              <span class="soft">
                {t("balance-interval", { low: percent(low), high: percent(high) })}
              </span>
              <b>{percent(value)}</b>
            </span>
            <span class="rate-bar" />
          </li>
        ))}
      </ul>
      <p class="soft">{t("balance-games", { games: table.games, players })}</p>
    </>
  );
}

/** How far the games have got, who played them, and how little that proves. */
export function Provenance({ balance, problem }: { balance?: Balance; problem?: string }) {
  const stage = balance?.stage ?? "playing";
  return (
    <>
      <p class={`soft balance-stage ${problem ? "" : stage}`} role="status">
        {problem || t(`balance-${stage}`)}
      </p>
      {balance && <Notice icon="bot">{t("balance-caveat", { policy: balance.policy })}</Notice>}
    </>
  );
}
