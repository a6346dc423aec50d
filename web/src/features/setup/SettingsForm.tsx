import { useAttempt } from "../../api/problems";
import type { Settings } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { localInput } from "../../i18n/time";
import { Button } from "../../ui/Button";
import { Collapsible } from "../../ui/Collapsible";
import { Form, NumberField, Switch, TextField } from "../../ui/fields";
import { Problem } from "../../ui/Notice";
import { toast } from "../../ui/toasts";
import { useRoom } from "../room/context";
import { LengthField } from "./LengthField";
import { PaceFields } from "./PaceFields";
import { PACES, type PaceName } from "./paces";
import { useUnsaved } from "./unsaved";
import "./setup.css";

interface Part {
  settings: Settings;
  change: (changes: Partial<Settings>) => void;
}

/** Saved as a whole. If the server refuses it, everything that was typed stays. */
export function SettingsForm() {
  const { room, connection } = useRoom();
  const { attempt, busy, problem } = useAttempt(useWords());
  const { changes, settings, differs, forget } = useUnsaved();
  function change(more: Partial<Settings>) {
    changes.value = { ...changes.value, ...more };
  }
  function overwrite(said: string, action: () => void) {
    const before = changes.value;
    action();
    toast(said, {
      undo: () => {
        changes.value = before;
      },
    });
  }
  const save = () =>
    attempt(async () => {
      await connection.send({ type: "configure", settings });
      forget();
      toast(t("saved"));
    });
  return (
    <Form onSubmit={save}>
      <TextField
        label={t("room-title")}
        value={settings.title}
        onChange={(title) => change({ title })}
      />
      {room.stage === "lobby" && <SignUps settings={settings} change={change} />}
      <fieldset class="row" aria-label={t("pace")}>
        {(Object.keys(PACES) as PaceName[]).map((name) => (
          <Button
            key={name}
            look="small"
            onClick={() => overwrite(t("pace-filled"), () => change(PACES[name]()))}
          >
            {t(`pace-${name}`)}
          </Button>
        ))}
      </fieldset>
      <PaceFields pace={settings.pace} onChange={(pace) => change({ pace })} />
      <Switch
        label={t("forum")}
        hint={t("forum-about")}
        value={settings.forum}
        onChange={(forum) => change({ forum })}
      />
      <Collapsible plain title={t("idling")} icon="hourglass">
        <Idling settings={settings} change={change} />
      </Collapsible>
      <Problem words={problem} />
      <div class="row tight">
        {differs && (
          <Button onClick={() => overwrite(t("settings-discarded"), forget)}>
            {t("settings-discard")}
          </Button>
        )}
        <Button look="primary grow" disabled={busy}>
          {t("save")}
        </Button>
      </div>
    </Form>
  );
}

function SignUps({ settings, change }: Part) {
  return (
    <>
      <NumberField
        label={t("capacity")}
        hint={t("capacity-about")}
        value={settings.capacity ?? 0}
        onChange={(capacity) => change({ capacity: capacity || null })}
      />
      <TextField
        label={t("starts-at")}
        hint={t("starts-at-about")}
        type="datetime-local"
        value={settings.starts_at === null ? "" : localInput(settings.starts_at)}
        onChange={(typed) => change({ starts_at: typed ? new Date(typed).getTime() : null })}
      />
    </>
  );
}

function Idling({ settings: { idling, waiting }, change }: Part) {
  const idle = (label: string, key: keyof typeof idling) => (
    <LengthField
      label={t(label)}
      value={idling[key]}
      onChange={(seconds) => change({ idling: { ...idling, [key]: seconds } })}
    />
  );
  const wait = (label: string, key: Exclude<keyof typeof waiting, "start_votes">) => (
    <LengthField
      label={t(label)}
      value={waiting[key]}
      onChange={(seconds) => change({ waiting: { ...waiting, [key]: seconds } })}
    />
  );
  return (
    <>
      <p class="soft">{t("idling-about")}</p>
      {idle("idle-silent", "silent_seconds")}
      {idle("idle-offline", "offline_seconds")}
      {wait("wait-opening", "after_opening")}
      {wait("wait-join", "after_join")}
      {wait("wait-expiry", "expires_after")}
      <Switch
        label={t("wait-start-votes")}
        value={waiting.start_votes}
        onChange={(votes) => change({ waiting: { ...waiting, start_votes: votes } })}
      />
    </>
  );
}
