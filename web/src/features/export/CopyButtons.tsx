import { useState } from "preact/hooks";
import { useAttempt } from "../../api/problems";
import type { PlainText } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { language, t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { copy } from "../../ui/device";
import { Problem } from "../../ui/Notice";
import { useRoom } from "../room/context";

interface Props {
  what: "votes" | "announcement" | "rules";
  post?: number;
}

/** The text is shown as well, since some browsers refuse to copy what had to be fetched first. */
export function CopyButtons({ what, post }: Props) {
  const { connection } = useRoom();
  const { attempt, problem } = useAttempt(useWords());
  const [text, setText] = useState("");
  const take = (format: string) =>
    attempt(async () => {
      const query = { format, post, language: language.value };
      const made = await connection.get<PlainText>(`/forum-texts/${what}`, query);
      setText(made.text);
      await copy(made.text);
    });
  const label = t(`copy-${what}`);
  return (
    <fieldset class="stack" aria-label={label}>
      <b>{label}</b>
      <div class="row">
        {["bbcode", "markdown"].map((format) => (
          <Button key={format} icon="copy" look="small" onClick={() => take(format)}>
            {t(`format-${format}`)}
          </Button>
        ))}
      </div>
      <Problem words={problem} />
      {text && <textarea readOnly rows={5} dir="auto" aria-label={label} value={text} />}
    </fieldset>
  );
}
