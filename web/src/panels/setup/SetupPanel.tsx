import type { Surprise } from "../../api/protocol";
import { builtInSetups } from "../../api/server";
import { useReference } from "../../reference/context";
import { aboutSetup, scenarioName } from "../../reference/names";
import { SetupPicker } from "../../reference/SetupPicker";
import { useRoom } from "../../room/context";
import { Button } from "../../ui/Button";
import { Fold } from "../../ui/Fold";
import { Switch } from "../../ui/fields";
import { useWords } from "../../words/game";
import { t } from "../../words/interface";
import { Chairs } from "./Chairs";
import { Customize } from "./Customize";
import { Options } from "./Options";
import { PaceSummary } from "./PaceSummary";
import { choosing, RESTORE, useChoice } from "./replacing";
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
            onChoose={choose}
          />
          {lobby && room.gathering !== "narrated" && <Chairs lobby={lobby} />}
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
      <div class="folds">
        {hosting && lobby && !room.surprise && (
          <Fold plain title={t("customize")} icon="venetian-mask">
            <Customize lobby={lobby} />
          </Fold>
        )}
        <Fold plain title={t("options")} icon="toggle-right">
          <Options options={options} editable={hosting} />
        </Fold>
        {hasTimers && (
          <Fold plain title={t("timers")} icon="timer">
            <Options options={options} editable={hosting} timers />
          </Fold>
        )}
        <Fold plain title={t("schedule")} icon="calendar-clock">
          {hosting ? <SettingsForm /> : <PaceSummary />}
        </Fold>
        <Fold plain title={t("setup-file")} icon="file-text">
          <SetupFile />
        </Fold>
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
