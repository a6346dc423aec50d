import { list, t } from "../../i18n/interface";
import { useReference } from "./context";

/** Where the scenario is best played, and how long it takes. */
export function Suits() {
  const { venues = [], minutes, mix } = useReference().scenario ?? {};
  if (!minutes || !mix) return null;
  return (
    <p class="soft">
      {t("suits", {
        venues: list(venues.map((venue) => t(`suits-${venue}`))),
        players: mix.players,
        minutes,
      })}
    </p>
  );
}
