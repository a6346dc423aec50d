import { openRoom } from "../../api/creating";
import { useAttempt } from "../../api/problems";
import type { SetupSummary } from "../../api/protocol";
import { useRulesets } from "../../api/rulesets";
import { builtInSetups } from "../../api/server";
import { useSpeaker, Words } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/fields";
import { Problem } from "../../ui/Notice";
import { NarrowPage } from "../../ui/page";
import { address, navigate } from "../../ui/Router";
import { PasswordField } from "../new-game/PasswordField";
import { aboutSetup } from "../reference/names";
import { SetupPicker } from "../reference/SetupPicker";

/** For a moderator whose thread is on another site. The choice is kept in `?setup=ID`. */
export default function ResolverPage() {
  const setups = builtInSetups();
  const fits = useRulesets().value?.flatMap((ruleset) => ruleset.setups);
  // The fewer other places a forum's setup suits, the more it was made for one.
  const [usual] = (fits ?? [])
    .filter(({ venues }) => venues.includes("forum"))
    .sort((one, other) => one.venues.length - other.venues.length);
  const named = (id?: string | null) => setups?.find((setup) => setup.id === id);
  const chosen = named(address.value.searchParams.get("setup")) ?? named((usual ?? fits?.[0])?.id);
  return (
    <NarrowPage look="stack">
      <h1>{t("resolver")}</h1>
      <p>{t("resolver-about")}</p>
      {chosen && <Choice setup={chosen} />}
    </NarrowPage>
  );
}

function Choice({ setup }: { setup: SetupSummary }) {
  const words = useSpeaker(setup.ruleset);
  const { attempt, busy, problem } = useAttempt();
  const open = () =>
    openRoom({
      name: t("moderator"),
      resolver: true,
      settings: { forum: true },
      setup: { type: "built-in", id: setup.id ?? "" },
    });
  if (!words) return null;
  return (
    <Words.Provider value={words}>
      <Form class="card stack" onSubmit={() => attempt(open)}>
        <SetupPicker
          ruleset={setup.ruleset}
          chosen={setup.id}
          onChoose={(id) => navigate(`/resolver?setup=${id}`, { replace: true })}
        />
        <p class="soft">{aboutSetup(setup, words)}</p>
        <PasswordField />
        <Problem words={problem} />
        <Button look="primary large" disabled={busy}>
          {t("resolver-go")}
        </Button>
      </Form>
    </Words.Provider>
  );
}
