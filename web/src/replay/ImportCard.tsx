import { upload } from "../api/http";
import { useAttempt } from "../api/problems";
import type { Imported } from "../api/protocol";
import { navigate } from "../router";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Notice";
import { t } from "../words/interface";

/** Takes an exported game, chosen or dropped, and opens its replay. */
export function ImportCard() {
  const { attempt, busy, problem } = useAttempt();
  const open = (file?: File) =>
    file &&
    attempt(async () => navigate(`/replay/${(await upload<Imported>("/replays", file)).id}`));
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
