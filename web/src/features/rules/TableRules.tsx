import { t } from "../../i18n/interface";
import { Collapsible } from "../../ui/Collapsible";
import { Seed } from "../game/Seed";
import { Onlookers } from "../lobby/Lobby";
import { useReference } from "../reference/context";
import { useRoom } from "../room/context";
import { Options } from "../setup/Options";
import { PaceSummary } from "../setup/PaceSummary";
import TableOptions from "../table-options/TableOptions";

/** What the host settled in the lobby, for looking up during the game. */
export default function TableRules() {
  const { view } = useRoom();
  const options = useReference().scenario?.options ?? {};
  return (
    <>
      <Onlookers />
      <PaceSummary />
      <TableOptions />
      <Collapsible plain title={t("options")} icon="toggle-right">
        <Options options={options} />
      </Collapsible>
      <Collapsible plain title={t("timers")} icon="timer">
        <Options options={options} timers />
      </Collapsible>
      <Seed hash={view?.seed_hash} />
    </>
  );
}
