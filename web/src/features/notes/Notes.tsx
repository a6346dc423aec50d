import { useEffect } from "preact/hooks";
import { useAttempt } from "../../api/problems";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Field } from "../../ui/fields";
import { Problem } from "../../ui/Notice";
import { useKept, useRoom } from "../room/context";
import { FaceDownNotice } from "../room/FaceDownNotice";
import "./notes.css";

const SAVE_AFTER_MS = 700;

export default function Notes() {
  const { me, connection, faceDown } = useRoom();
  const { attempt, busy, problem } = useAttempt(useWords());
  // What has not reached the server yet stays on this device, and outlives a reload.
  const unsaved = useKept<string | null>("notes", null);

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

  if (faceDown) {
    return (
      <div class="panel">
        <FaceDownNotice words={t("card-hides-notes")} />
      </div>
    );
  }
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
