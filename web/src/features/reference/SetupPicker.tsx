import type { RulesetSummary, SetupSummary } from "../../api/protocol";
import { useRulesets } from "../../api/rulesets";
import { builtInSetups } from "../../api/server";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/fields";
import { setupName } from "./names";
import "./reference.css";

interface Props {
  ruleset: string;
  /** `null` when the present setup is not a built-in one. */
  chosen: string | null;
  onChoose: (id: string) => unknown;
}

/** A game, then one of its built-in setups. Another game starts on a setup for `players`. */
export function SetupPicker({ players, ...props }: Props & { players?: number | null }) {
  const rulesets = useRulesets().value ?? [];
  function turnTo({ id, setups }: RulesetSummary) {
    const fitting = setups.find(
      (setup) => !players || (setup.min_players <= players && players <= setup.max_players),
    );
    const setup = fitting ?? setups[0];
    return setup && id !== props.ruleset && props.onChoose(setup.id);
  }
  return (
    <>
      <fieldset class="row games" aria-label={t("game")}>
        {rulesets.map((each) => (
          <Button key={each.id} pressed={each.id === props.ruleset} onClick={() => turnTo(each)}>
            {each.name}
          </Button>
        ))}
      </fieldset>
      <p class="soft" dir="auto">
        {rulesets.find(({ id }) => id === props.ruleset)?.about}
      </p>
      <ScenarioSelect {...props} />
    </>
  );
}

export function ScenarioSelect({ ruleset, chosen, onChoose }: Props) {
  const words = useWords();
  const choices = (builtInSetups() ?? [])
    .filter((setup) => setup.ruleset === ruleset)
    .map((setup) => [setup.id, label(setup, setupName(setup, words))] as const);
  return (
    <Select
      label={t("scenario")}
      value={chosen}
      choices={chosen ? choices : [[null, t("scenario-other")], ...choices]}
      onChange={(id) => id && onChoose(id)}
    />
  );
}

function label({ min_players: fewest, max_players: most }: SetupSummary, name: string): string {
  return t(fewest === most ? "setup-for" : "setup-for-range", { name, fewest, most });
}
