import { openRoom } from "../../api/creating";
import { useAttempt } from "../../api/problems";
import type { NewRoom, SetupSummary } from "../../api/protocol";
import { ownName } from "../../api/seats";
import { builtInSetups } from "../../api/server";
import { useSpeaker, Words } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button, LinkButton } from "../../ui/Button";
import { Form } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Notice";
import { NarrowPage } from "../../ui/page";
import { address, navigate } from "../../ui/Router";
import { PasswordField } from "../new-game/PasswordField";
import { aboutSetup, setupInQuery } from "../reference/names";
import { SetupPicker } from "../reference/SetupPicker";
import { NameField } from "../room/NameField";
import "./in-person.css";

/** The ways to play in one room. The choice is kept in the address: `?setup=ID&players=N`. */
export default function GameNight() {
  const setups = builtInSetups();
  const setup = setups?.find(({ id }) => id === setupInQuery(address.value.searchParams));
  const chosen = setup ?? setups?.[0];
  return (
    <NarrowPage look="stack play-modes">
      <h1>{t("game-night")}</h1>
      {chosen && <PlayModes setup={chosen} />}
    </NarrowPage>
  );
}

function PlayModes({ setup }: { setup: SetupSummary }) {
  const words = useSpeaker(setup.ruleset);
  const [narrated, phones] = [useAttempt(), useAttempt()];
  const wanted = Math.round(Number(address.value.searchParams.get("players")));
  const seats = wanted
    ? Math.min(Math.max(wanted, setup.min_players), setup.max_players)
    : undefined;
  const open = (room: Pick<NewRoom, "name" | "part" | "gathering">, capacity?: number) =>
    openRoom({ ...room, settings: { capacity }, setup: { type: "built-in", id: setup.id ?? "" } });
  const narrate = () => open({ name: t("narrator"), part: "overseer", gathering: "narrated" });
  const gather = () => open({ name: ownName.value, part: "player", gathering: "phones" }, seats);
  if (!words) return null;
  return (
    <Words.Provider value={words}>
      <section class="card stack">
        <SetupPicker
          ruleset={setup.ruleset}
          chosen={setup.id}
          onChoose={(id) =>
            navigate(`/game-night?setup=${id}${wanted ? `&players=${wanted}` : ""}`, {
              replace: true,
            })
          }
        />
        <p class="soft">{aboutSetup(setup, words)}</p>
        <PasswordField />
      </section>
      <Form class="card stack" onSubmit={() => narrated.attempt(narrate)}>
        <h2>
          <Icon name="mic-vocal" /> {t("way-narrated")}
        </h2>
        <p class="soft">{t("way-narrated-about")}</p>
        <Problem words={narrated.problem} />
        <Button look="primary" disabled={narrated.busy}>
          {t("way-narrated-go")}
        </Button>
      </Form>
      <Form class="card stack" onSubmit={() => phones.attempt(gather)}>
        <h2>
          <Icon name="smartphone" /> {t("way-phones")}
        </h2>
        <p class="soft">{t("way-phones-about")}</p>
        <NameField />
        <Problem words={phones.problem} />
        <Button look="primary" disabled={phones.busy}>
          {t("open-lobby")}
        </Button>
      </Form>
      <LinkButton icon="tv" href="/tv">
        {t("way-screen")}
      </LinkButton>
    </Words.Provider>
  );
}
