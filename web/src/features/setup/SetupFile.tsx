import { url } from "../../api/http";
import { useAttempt } from "../../api/problems";
import type { Uploaded } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Field, Form } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Notice";
import { toast } from "../../ui/toasts";
import { useKept, useRoom } from "../room/context";
import { useWayBack } from "./replacing";

const LARGEST_FILE = 2 ** 20;

/** The file's very bytes go to the server, which works out their encoding. */
function base64Of(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

export function SetupFile() {
  const { room, hosting, connection, ask } = useRoom();
  const { attempt, busy, problem } = useAttempt(useWords());
  const text = useKept("setup-text", "");
  const back = useWayBack()(false);
  const use = (file: Blob) =>
    attempt(async () => {
      // One byte past the limit is enough for the server to say that it is too large.
      const setup: Uploaded = {
        type: "uploaded",
        data: await base64Of(file.slice(0, LARGEST_FILE + 1)),
      };
      await connection.send({ type: "choose-setup", setup });
      toast(t("setup-taken"), { undo: () => ask(back) });
    });
  return (
    <>
      {hosting && (
        <Form onSubmit={() => use(new Blob([text.value]))}>
          <Field label={t("setup-paste")}>
            {(id) => (
              <textarea
                id={id}
                class="setup-text"
                dir="ltr"
                rows={8}
                spellcheck={false}
                autocapitalize="off"
                value={text.value}
                onInput={(event) => {
                  text.value = event.currentTarget.value;
                }}
              />
            )}
          </Field>
          <Problem words={problem} />
          <div class="row">
            <Button look="primary grow" disabled={busy || !text.value.trim()}>
              {t("setup-use")}
            </Button>
            <label class="button grow">
              <Icon name="upload" />
              {t("setup-upload")}
              <input
                type="file"
                class="unseen"
                onChange={async ({ currentTarget: input }) => {
                  if (input.files?.[0]) await use(input.files[0]);
                  // Otherwise choosing the same file again, now mended, would do nothing.
                  input.value = "";
                }}
              />
            </label>
          </div>
        </Form>
      )}
      {room.setup && (
        <a class="button" href={url(`/rooms/${room.code}/setup.yaml`)} download>
          <Icon name="download" />
          {t("setup-export")}
        </a>
      )}
    </>
  );
}
