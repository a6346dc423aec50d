import type { RulesetSummary } from "../../api/protocol";
import { t } from "../../i18n/interface";
import { Select, Stepper, TextField } from "../../ui/fields";
import { VENUES } from "../new-game/venues";
import { TIME_LIMITS, type Wishes, wish } from "./wishes";

interface Props {
  wishes: Wishes;
  rulesets: RulesetSummary[];
  /** What the count shows until the host sets it. */
  seats: number;
}

/** How many, where and for how long. None has to be answered. */
export function Questions({ wishes, rulesets, seats }: Props) {
  const setups = rulesets.flatMap((ruleset) => ruleset.setups);
  const fewest = Math.min(...setups.map((setup) => setup.min_players));
  const most = Math.max(...setups.map((setup) => setup.max_players));
  return (
    <search class="card questions">
      <div class="field">
        <b aria-hidden="true">{t("players")}</b>
        <Stepper
          label={t("players")}
          value={Math.min(Math.max(wishes.players ?? seats, fewest), most)}
          min={fewest}
          max={most}
          onChange={(players) => wish({ players })}
        />
      </div>
      <Select
        label={t("venue")}
        value={wishes.venue}
        choices={[undefined, ...VENUES].map((venue) => [venue, t(`venue-${venue ?? "any"}`)])}
        onChange={(venue) => wish({ venue })}
      />
      <Select
        label={t("time-limit")}
        value={wishes.venue === "forum" ? undefined : wishes.minutes}
        disabled={wishes.venue === "forum"}
        choices={[undefined, ...TIME_LIMITS].map((minutes) => [
          minutes,
          minutes ? t("time-limit-up-to", { minutes }) : t("time-limit-any"),
        ])}
        onChange={(minutes) => wish({ minutes })}
      />
      <TextField
        type="search"
        label={t("find-game")}
        placeholder={t("find-game-hint")}
        value={wishes.search ?? ""}
        onChange={(search) => wish({ search, game: undefined, setup: undefined })}
      />
    </search>
  );
}
