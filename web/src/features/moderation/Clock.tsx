import { useAttempt } from "../../api/problems";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { DAY, HOUR, length, MINUTE } from "../../i18n/time";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Form, TextField } from "../../ui/fields";
import { Problem } from "../../ui/Notice";
import { toast } from "../../ui/toasts";
import { useKept, useRoom } from "../room/context";
import { PauseButton } from "../room/PauseButton";
import { Timer } from "../room/Status";

const EXTENSIONS = { live: [30, 2 * MINUTE], long: [HOUR, DAY] };

/** Pause, extend or close the present step. */
export function Clock({ step }: { step: number }) {
  const { countdown, connection, ask } = useRoom();
  const { attempt, problem } = useAttempt(useWords());
  const until = useKept("deadline", "");
  if (!countdown) return null;
  const long = countdown.length >= HOUR * 1000;
  const move = () =>
    attempt(async () => {
      await connection.send({ type: "extend", step, until: new Date(until.value).getTime() });
      until.value = "";
    });
  return (
    <>
      <div class="row desk-clock">
        <Timer until={countdown.ends_at ?? countdown.date ?? null} frozen={countdown.left} />
        <PauseButton worded />
      </div>
      <div class="row">
        {EXTENSIONS[long ? "long" : "live"].map((seconds) => (
          <Button key={seconds} look="grow" onClick={() => ask({ type: "extend", step, seconds })}>
            {t("extend-by", { length: length(seconds) })}
          </Button>
        ))}
      </div>
      {long && (
        <Form class="with-button" onSubmit={move}>
          <TextField
            required
            type="datetime-local"
            label={t("extend-until")}
            value={until.value}
            onChange={(typed) => {
              until.value = typed;
            }}
          />
          <Button>{t("extend-move")}</Button>
        </Form>
      )}
      <Problem words={problem} />
      <Button
        icon="bell-ring"
        onClick={async () => (await ask({ type: "remind" })) && toast(t("reminded"))}
      >
        {t("remind")}
      </Button>
      <Confirm
        key={step}
        icon="skip-forward"
        label={t("close-step")}
        warning={t("close-step-warning")}
        onConfirm={() => ask({ type: "close-step", step })}
      />
    </>
  );
}
