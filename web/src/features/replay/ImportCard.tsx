import { useState } from "preact/hooks";
import { importReplay, passwordNeeded } from "../../api/creating";
import { useAttempt } from "../../api/problems";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Notice";
import { PasswordField } from "../new-game/PasswordField";

/** Takes an exported game, chosen or dropped, and opens its replay. */
export function ImportCard() {
  const { attempt, busy, problem } = useAttempt();
  const [chosen, setChosen] = useState<File>();
  function open(file?: File) {
    if (!file) return;
    setChosen(file);
    attempt(() => importReplay(file));
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the file input does the same by keyboard
    <div
      class="card stack replay-import"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        open(event.dataTransfer?.files[0]);
      }}
    >
      <span class="replay-emblem">
        <Icon name="history" />
      </span>
      <p>{t("replay-open-about")}</p>
      {passwordNeeded() && (
        <Form onSubmit={() => open(chosen)}>
          <PasswordField />
          {chosen && <Button disabled={busy}>{t("try-again")}</Button>}
        </Form>
      )}
      <label class="button primary large">
        <Icon name="upload" />
        {t(busy ? "replay-loading" : "replay-choose")}
        <input
          class="unseen"
          type="file"
          onChange={({ currentTarget: input }) => {
            open(input.files?.[0]);
            input.value = "";
          }}
        />
      </label>
      <p class="soft">{t("replay-open-shared")}</p>
      <Problem words={problem} />
    </div>
  );
}
