import { get } from "../../api/http";
import type { Mix, Outcomes, Results } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { useLoaded } from "../../ui/Lazy";

const APART = ["with_bots", "rewound", "with_removals", "other_options"] as const;

/** How this server's games of a setup have ended, at one size of table. */
export function PlayedHere({ mix: { fingerprint, players } }: { mix: Mix }) {
  const words = useWords();
  const { value } = useLoaded(
    async () => ({ fingerprint, ...(await get<Results>("/results", { query: { fingerprint } })) }),
    [fingerprint],
  );
  if (!fingerprint || !value || value.fingerprint !== fingerprint) return null;
  const worded = (key: string, { games = 0, wins = {} }: Outcomes) => {
    const sides = Object.entries(wins)
      .sort(([, one], [, other]) => other - one)
      .map(([side, count]) => t("played-wins", { side: words.term("side", side), count }));
    return [t(key, { games, players }), ...sides].join(" ");
  };
  const apart = APART.filter((kind) => value[kind].games);
  return (
    <div class="played-here">
      {value.played.games ? (
        <p>{worded("played", value.played)}</p>
      ) : (
        apart.length === 0 && <p class="soft">{t("played-never", { players })}</p>
      )}
      {apart.map((kind) => (
        <p key={kind} class="soft">
          {worded(`played-${kind.replace("_", "-")}`, value[kind])}
        </p>
      ))}
    </div>
  );
}
