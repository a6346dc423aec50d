import { useEffect } from "preact/hooks";
import { useAttempt } from "../../api/problems";
import { useRoom } from "../../room/context";
import { Field } from "../../ui/fields";
import { remembered } from "../../ui/memory";
import { Problem } from "../../ui/Notice";
import { useWords } from "../../words/game";
import { t } from "../../words/interface";
import "./notes.css";

const SAVE_AFTER_MS = 700;

export default function Notes() {
  const { me, connection } = useRoom();
  const { attempt, busy, problem } = useAttempt(useWords());
  // What has not reached the server yet stays on this device, and outlives a reload.
  const unsaved = remembered<string | null>(`notes.${connection.code}.${me?.member}`, null);

  async function save() {
    const text = unsaved.value;
    if (text === null) return;
    await connection.send({ type: "write-notes", text });
    if (unsaved.value === text) unsaved.value = null;
    else await save();
  }
  useEffect(() => {
    const timer = setTimeout(() => attempt(save), SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [unsaved.value]);
  useEffect(() => () => void save().catch(() => {}), []);

  const saved = unsaved.value === null && !busy;
  return (
    <div class="panel stack notes">
      <Field label={t("notes-label")} hint={t(saved ? "notes-saved" : "notes-unsaved")}>
        {(id) => (
          <textarea
            id={id}
            dir="auto"
            value={unsaved.value ?? me?.notes}
            onInput={(event) => {
              unsaved.value = event.currentTarget.value;
            }}
          />
        )}
      </Field>
      <Problem words={problem} />
    </div>
  );
}
