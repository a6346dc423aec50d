import { useState } from "preact/hooks";
import { openRoom } from "../api/creating";
import { useAttempt } from "../api/problems";
import type { SetupChoice } from "../api/protocol";
import { ownName } from "../api/seats";
import { NameField } from "../room/NameField";
import { Button } from "../ui/Button";
import { Form, Select } from "../ui/fields";
import { Problem } from "../ui/Notice";
import { Sheet } from "../ui/Sheet";
import { t } from "../words/interface";
import { PasswordField } from "./PasswordField";
import { PACES, type PaceName } from "./paces";

const PARTS = ["player", "spectator", "overseer"] as const;

/** Opens a lobby for a setup, and goes there as its host. */
export function HostSheet({ setup, onClose }: { setup: SetupChoice; onClose: () => void }) {
  const [part, setPart] = useState<(typeof PARTS)[number]>("player");
  const [pace, setPace] = useState<PaceName>("live");
  const { attempt, busy, problem } = useAttempt();
  const open = () =>
    attempt(() => openRoom({ name: ownName.value, setup, part, settings: PACES[pace]() }));
  return (
    <Sheet title={t("host-a-game")} onClose={onClose}>
      <Form onSubmit={open}>
        <NameField />
        <Select
          label={t("your-part")}
          hint={t(`part-${part}-about`)}
          value={part}
          choices={PARTS.map((each) => [each, t(`part-${each}-choice`)])}
          onChange={setPart}
        />
        <Select
          label={t("pace")}
          value={pace}
          choices={(Object.keys(PACES) as PaceName[]).map((each) => [each, t(`pace-${each}`)])}
          onChange={setPace}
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
