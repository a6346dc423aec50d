import { isolate, t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { useRoom } from "../room/context";
import { showSheet } from "../room/panels";

/** Under the table: a player's made-up name, and the way to their will. */
export default function Reminders() {
  const { member, me } = useRoom();
  return (
    <>
      {member?.real_name && (
        <Notice icon="venetian-mask">{t("playing-as", { name: isolate(member.name) })}</Notice>
      )}
      {typeof me?.will === "string" && (
        <Button icon="scroll-text" onClick={() => showSheet("will")}>
          {t("will")}
        </Button>
      )}
    </>
  );
}
