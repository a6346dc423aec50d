import type { SetupSummary } from "../../api/protocol";
import { builtInSetups } from "../../api/server";
import { useSpeaker, useWords } from "../../api/texts";
import { ENGLISH, language, t } from "../../i18n/interface";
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

/** A game, then one of its built-in setups. */
export function SetupPicker({ ruleset, chosen, onChoose }: Props) {
  const words = useWords();
  const setups = builtInSetups() ?? [];
  const firsts = setups.filter(
    (setup) => setups.find((other) => other.ruleset === setup.ruleset) === setup,
  );
  const choices = setups
    .filter((setup) => setup.ruleset === ruleset)
    .map((setup) => [setup.id, label(setup, setupName(setup, words))] as const);
  return (
    <>
      <fieldset class="row games" aria-label={t("game")}>
        {firsts.map((first) => (
          <Button
            key={first.ruleset}
            pressed={first.ruleset === ruleset}
            onClick={() => first.id && first.ruleset !== ruleset && onChoose(first.id)}
          >
            <RulesetName id={first.ruleset} />
          </Button>
        ))}
      </fieldset>
      <Select
        label={t("scenario")}
        value={chosen}
        choices={chosen ? choices : [[null, t("scenario-other")], ...choices]}
        onChange={(id) => id && onChoose(id)}
      />
    </>
  );
}

function label({ min_players: fewest, max_players: most }: SetupSummary, name: string): string {
  return t(fewest === most ? "setup-for" : "setup-for-range", { name, fewest, most });
}

/** A ruleset is named in its own catalogue, which only another language needs to fetch for that. */
function RulesetName({ id }: { id: string }) {
  const words = useWords();
  return language.value === ENGLISH ? words.term("ruleset", id) : <TranslatedName id={id} />;
}

function TranslatedName({ id }: { id: string }) {
  return useSpeaker(id)?.term("ruleset", id) ?? id;
}
