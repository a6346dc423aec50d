import { openRoom } from "../../api/creating";
import { Refused } from "../../api/http";
import { useAttempt } from "../../api/problems";
import { fetchRulesets } from "../../api/rulesets";
import { ownName } from "../../api/seats";
import { language, t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/fields";
import { Problem } from "../../ui/Notice";
import { botLevel } from "../new-game/botLevel";
import { PasswordField } from "../new-game/PasswordField";
import { seatsIn } from "../setup/paces";

async function openAmongBots() {
  const usual = (await fetchRulesets())[0]?.setups[0];
  const open = (name: string) =>
    openRoom({
      name,
      setup: { type: "built-in", id: usual?.id ?? "" },
      settings: { capacity: usual && seatsIn(usual) },
      with_bots: true,
      bot: botLevel.value,
      language: language.value,
    });
  // The name last typed on this device may be one that was refused.
  await open(ownName.value || t("nameless")).catch((error) => {
    if (error instanceof Refused && error.refusal.reason.startsWith("name-")) {
      return open(t("nameless"));
    }
    throw error;
  });
}

/** Opens a lobby that is ready to start, and asks for nothing that the server does not demand. */
export function PlayNow() {
  const { attempt, busy, problem } = useAttempt();
  return (
    <Form onSubmit={() => attempt(openAmongBots)}>
      {problem && <PasswordField />}
      <Problem words={problem} />
      <Button icon="bot" look="large" disabled={busy}>
        {t("play-now")}
      </Button>
    </Form>
  );
}
