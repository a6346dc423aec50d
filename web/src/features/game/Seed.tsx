import { t } from "../../i18n/interface";
import "./seed.css";

/** The hash that was published at the deal, and the seed itself once the game is over. */
export function Seed({ seed, hash }: { seed?: string | null; hash?: string | null }) {
  return (
    <dl class="seed">
      {seed && <dt class="eyebrow">{t("seed")}</dt>}
      {seed && <dd>{seed}</dd>}
      <dt class="eyebrow">{t("seed-hash")}</dt>
      <dd>{hash}</dd>
    </dl>
  );
}
