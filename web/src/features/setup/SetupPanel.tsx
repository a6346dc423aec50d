import type { Surprise } from "../../api/protocol";
import { builtInSetups } from "../../api/server";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Collapsible } from "../../ui/Collapsible";
import { Switch } from "../../ui/fields";
import { useReference } from "../reference/context";
import { aboutSetup, scenarioName } from "../reference/names";
import { SetupPicker } from "../reference/SetupPicker";
import { Suits } from "../reference/Suits";
import { useRoom } from "../room/context";
import TableOptions from "../table-options/TableOptions";
import { Customize } from "./Customize";
import { Options } from "./Options";
import { PaceSummary } from "./PaceSummary";
import { choosing, RESTORE, useChoice } from "./replacing";
import { SeatCount } from "./SeatCount";
import { SettingsForm } from "./SettingsForm";
import { SetupFile } from "./SetupFile";
import "./setup.css";

/** Everybody sees what has been settled; only hosts can change it. */
export default function SetupPanel() {
  const { room, lobby, hosting, ask } = useRoom();
  const choose = useChoice();
  const words = useWords();
  const options = useReference().scenario?.options ?? {};
  const hasTimers = Object.values(options).some(({ timer }) => timer);
  return (
    <div class="panel stack setup">
      {hosting ? (
        <>
          <SetupPicker
            ruleset={room.ruleset}
            chosen={room.surprise ? null : (room.setup?.id ?? null)}
            players={room.settings.capacity}
            onChoose={choose}
          />
          <Suits />
          {lobby && room.gathering !== "narrated" && !room.resolver && <SeatCount lobby={lobby} />}
          {lobby?.set_aside && !room.surprise && (
            <Button icon="undo-2" onClick={() => ask(RESTORE)}>
              {t("setup-restore")}
            </Button>
          )}
          <SurpriseSwitches />
        </>
      ) : (
        <>
          <h2>{scenarioName(room, words)}</h2>
          <p class="soft">{room.setup && aboutSetup(room.setup, words)}</p>
        </>
      )}
      {!hosting && <TableOptions />}
      <div class="collapsibles">
        {hosting && lobby && !room.surprise && (
          <Collapsible plain title={t("customize")} icon="venetian-mask">
            <Customize lobby={lobby} />
          </Collapsible>
        )}
        <Collapsible plain title={t("options")} icon="toggle-right">
          <Options options={options} editable={hosting} />
        </Collapsible>
        {hosting && room.gathering !== "narrated" && (
          <Collapsible plain title={t("table-options")} icon="messages-square">
            <Options options={options} table />
          </Collapsible>
        )}
        {hasTimers && !room.resolver && (
          <Collapsible plain title={t("timers")} icon="timer">
            <Options options={options} editable={hosting} timers />
          </Collapsible>
        )}
        <Collapsible plain title={t("schedule")} icon="calendar-clock">
          {hosting ? <SettingsForm /> : <PaceSummary />}
        </Collapsible>
        <Collapsible plain title={t("setup-file")} icon="file-text">
          <SetupFile />
        </Collapsible>
      </div>
    </div>
  );
}

function SurpriseSwitches() {
  const { room, lobby, ask } = useRoom();
  const { surprise, ruleset } = room;
  const usual = builtInSetups()?.find((setup) => setup.ruleset === ruleset)?.id ?? "";
  const draw = (changes: Partial<Surprise>) =>
    ask(choosing({ type: "surprise", ruleset, ...surprise, ...changes }));
  const settle = () => ask(lobby?.set_aside ? RESTORE : choosing({ type: "built-in", id: usual }));
  return (
    <>
      <Switch
        label={t("surprise")}
        hint={t("surprise-about")}
        value={surprise !== null}
        onChange={(on) => (on ? draw({}) : settle())}
      />
      <Switch
        label={t("surprise-voting")}
        value={!!surprise?.voting}
        onChange={(voting) => draw({ voting })}
      />
      {surprise && (
        <Switch
          label={t("surprise-secret")}
          value={!!surprise.secret}
          onChange={(secret) => draw({ secret })}
        />
      )}
    </>
  );
}
