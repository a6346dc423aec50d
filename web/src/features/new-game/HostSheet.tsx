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

const PARTS = ["player", "spectator", "overseer"] as const;

const part = remembered<(typeof PARTS)[number]>("host-part", "player");
const pace = remembered<PaceName>("host-pace", "live");

interface Props {
  setup: SetupChoice;
  /** With `null`, as many as the setup takes. */
  seats: number | null;
  onClose: () => void;
}

/** Opens a lobby for a setup, and goes there as its host. */
export function HostSheet({ setup, seats, onClose }: Props) {
  const { attempt, busy, problem } = useAttempt();
  const settings = { ...PACES[pace.value](), capacity: seats };
  const open = () =>
    attempt(() => openRoom({ name: ownName.value, setup, part: part.value, settings }));
  return (
    <Sheet title={t("host-a-game")} onClose={onClose}>
      <Form onSubmit={open}>
        {seats !== null && <p class="soft">{t("host-seats", { count: seats })}</p>}
        <NameField />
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
          value={pace.value}
          choices={(Object.keys(PACES) as PaceName[]).map((each) => [each, t(`pace-${each}`)])}
          onChange={(chosen) => {
            pace.value = chosen;
          }}
        />
        <PasswordField />
        <Problem words={problem} />
        <Button look="primary large" disabled={busy}>
          {t("open-lobby")}
        </Button>
      </Form>
    </Sheet>
  );
}
