import type { Lobby } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Collapsible } from "../../ui/Collapsible";
import { Notice } from "../../ui/Notice";
import { useRoom } from "../room/context";
import { useUnsaved } from "../setup/unsaved";

const WARNINGS_IN_SIGHT = 4;

/** What stands in the way of the game, and what its host may not have meant. */
export function Notices({ lobby }: { lobby: Lobby }) {
  const words = useWords();
  const notices = (texts: Lobby["warnings"], icon: string) =>
    texts.map((text, index) => (
      <Notice key={index} icon={icon}>
        {words.say(text)}
      </Notice>
    ));
  const more = lobby.warnings.slice(WARNINGS_IN_SIGHT);
  return (
    <>
      <Unsaved />
      {notices(lobby.obstacles, "hourglass")}
      {notices(lobby.warnings.slice(0, WARNINGS_IN_SIGHT), "triangle-alert")}
      {more.length > 0 && (
        <Collapsible title={t("more-warnings", { count: more.length })} icon="triangle-alert">
          {notices(more, "triangle-alert")}
        </Collapsible>
      )}
    </>
  );
}

function Unsaved() {
  const { hosting, ask } = useRoom();
  const { settings, differs, forget } = useUnsaved();
  if (!hosting || !differs) return null;
  const save = async () => (await ask({ type: "configure", settings })) && forget();
  return (
    <Notice icon="triangle-alert">
      <div class="row tight">
        <span class="grow">{t("settings-unsaved")}</span>
        <Button look="small" onClick={save}>
          {t("save-now")}
        </Button>
      </div>
    </Notice>
  );
}
