import { useAttempt } from "../../api/problems";
import { serverInfo } from "../../api/server";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Field, Form } from "../../ui/fields";
import { Problem } from "../../ui/Notice";
import { useKept, useRoom } from "../room/context";
import { FaceDownNotice } from "../room/FaceDownNotice";

export default function Will() {
  const { me, view, faceDown } = useRoom();
  if (faceDown) return <FaceDownNotice words={t("card-hides-will")} />;
  if (!view || view.seat === null) return null;
  return <WillForm seat={view.seat} saved={me?.will ?? ""} />;
}

interface Props {
  seat: number;
  saved: string;
  onSaved?: () => unknown;
}

/** A death would publish half a sentence, so a will is saved only when its writer says so. */
export function WillForm({ seat, saved, onSaved }: Props) {
  const { connection, view } = useRoom();
  const { attempt, busy, problem } = useAttempt(useWords());
  const unsaved = useKept<string | null>(`will.${seat}`, null);
  const alive = view?.seats.some(({ id, alive }) => id === seat && alive);
  const text = (alive ? unsaved.value : null) ?? saved;
  const size = { length: [...text].length, limit: serverInfo()?.limits.will ?? 0 };
  const save = () =>
    attempt(async () => {
      await connection.send({ type: "write-will", text, seat });
      await onSaved?.();
      if (unsaved.value === text) unsaved.value = null;
    });
  const state = !alive ? "will-sealed" : text === saved ? "will-about" : "will-unsaved";
  return (
    <Form onSubmit={save}>
      <Field label={t("will")} hint={`${t(state)} ${t("length-of", size)}`}>
        {(id) => (
          <textarea
            id={id}
            rows={6}
            dir="auto"
            readOnly={!alive}
            value={text}
            onInput={(event) => {
              unsaved.value = event.currentTarget.value;
            }}
          />
        )}
      </Field>
      <Problem words={problem} />
      {alive && (
        <Button icon={text === saved ? "check" : "save"} disabled={busy || text === saved}>
          {t(text === saved && saved ? "will-saved" : "will-save")}
        </Button>
      )}
    </Form>
  );
}
