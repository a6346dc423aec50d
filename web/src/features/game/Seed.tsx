import { t } from "../../i18n/interface";
import "./seed.css";

/** The seed of a finished game, and the hash of it that was published at the deal. */
export function Seed({ seed, hash }: { seed?: string | null; hash?: string | null }) {
  return (
    <dl class="seed">
      <dt class="eyebrow">{t("seed")}</dt>
      <dd>{seed}</dd>
      <dt class="eyebrow">{t("seed-hash")}</dt>
      <dd>{hash}</dd>
    </dl>
  );
}
