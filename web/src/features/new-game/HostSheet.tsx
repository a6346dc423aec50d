import { openRoom } from "../../api/creating";
import { useAttempt } from "../../api/problems";
import type { SetupChoice } from "../../api/protocol";
import { ownName } from "../../api/seats";
import { remembered } from "../../browser/storage";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Form, Select } from "../../ui/fields";
import { Problem } from "../../ui/Notice";
import { Sheet } from "../../ui/Sheet";
import { NameField } from "../room/NameField";
import { PACES, type PaceName } from "../setup/paces";
import { PasswordField } from "./PasswordField";
import type { Venue } from "./venues";

const PARTS = ["player", "spectator", "overseer"] as const;

const part = remembered<(typeof PARTS)[number]>("host-part", "player");
const lastPace = remembered<PaceName>("host-pace", "live");

interface Props {
  title?: string;
  setup: SetupChoice;
  /** With `null`, as many as the setup takes. */
  seats: number | null;
  /** Without it the game is online, at any pace. */
  venue?: Venue;
  onClose: () => void;
}

/** Opens a lobby for a setup, and goes there as its host. */
export function HostSheet({ title = t("host-a-game"), setup, seats, venue, onClose }: Props) {
  const { attempt, busy, problem } = useAttempt();
  const paces = (Object.keys(PACES) as PaceName[]).filter(
    (each) => !venue || PACES[each]().forum === (venue === "forum"),
  );
  const pace = paces.find((each) => each === lastPace.value) ?? (paces[0] as PaceName);
  const inOneRoom = venue === "phones" || venue === "narrated";

  function open() {
    // A narrator's list of names decides how many play.
    if (venue === "narrated") {
      return openRoom({ name: t("narrator"), setup, part: "overseer", gathering: venue });
    }
    const room = { name: ownName.value, setup, settings: { capacity: seats } };
    return venue === "phones"
      ? openRoom({ ...room, gathering: venue })
      : openRoom({ ...room, part: part.value, settings: { ...PACES[pace](), ...room.settings } });
  }

  return (
    <Sheet title={title} onClose={onClose}>
      <Form onSubmit={() => attempt(open)}>
        {inOneRoom && <p>{t(`way-${venue}-about`)}</p>}
        {venue !== "narrated" && (
          <>
            {seats !== null && <p class="soft">{t("host-seats", { count: seats })}</p>}
            <NameField />
          </>
        )}
        {!inOneRoom && (
          <>
            <Select
              label={t("your-part")}
              hint={t(`part-${part.value}-about`)}
              value={part.value}
              choices={PARTS.map((each) => [each, t(`part-${each}-choice`)])}
              onChange={(chosen) => {
                part.value = chosen;
              }}
            />
            <Select
              label={t("pace")}
              value={pace}
              choices={paces.map((each) => [each, t(`pace-${each}`)])}
              onChange={(chosen) => {
                lastPace.value = chosen;
              }}
            />
          </>
        )}
        <PasswordField />
        <Problem words={problem} />
        <Button look="primary large" disabled={busy}>
          {t(venue === "narrated" ? "way-narrated-go" : "open-lobby")}
        </Button>
      </Form>
    </Sheet>
  );
}
