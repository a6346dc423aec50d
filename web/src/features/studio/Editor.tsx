import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Problem as Flaw, Review } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { ENGLISH, language, t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Notice";
import { draft, edit } from "./draft";
import type { Help } from "./editing/advice";
import { SetupEditor, TOOLS } from "./editing/view";
import { Prose } from "./Prose";

/** The draft's text, and beneath it help on the word at the cursor and what is wrong with it. */
export function Editor({ review, problem }: { review?: Review; problem: string }) {
  const host = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<SetupEditor>();
  const [help, setHelp] = useState<Help>();
  const text = draft.value?.text ?? "";
  const flaws = useFlaws(review);
  useLayoutEffect(() => {
    if (!host.current) return;
    const made = new SetupEditor(host.current, text, { onEdit: edit, onHelp: setHelp });
    setEditor(made);
    return () => made.destroy();
  }, []);
  useLayoutEffect(() => editor?.show(text), [editor, text]);
  // Until the next review comes, the last one's marks move with their lines.
  useLayoutEffect(() => review && editor?.mark(flaws), [editor, flaws]);
  useLayoutEffect(
    () => editor?.label(t("studio-text"), t("studio-keys"), t("studio-suggest")),
    [editor, language.value],
  );
  return (
    <>
      <div class="editor-tools row tight">
        <h2 class="grow">{t("studio-text")}</h2>
        {TOOLS.map(({ name, icon, command }) => (
          <Button
            key={name}
            icon={icon}
            label={t(`studio-${name}`)}
            look="quiet"
            repeats
            onClick={() => editor?.run(command)}
          />
        ))}
      </div>
      <div class="editor" dir="ltr" ref={host} />
      <p class="editor-help soft" aria-live="polite">
        {help ? (
          <span lang="en" dir="ltr">
            <code>{help.word}</code> <Prose text={help.about} />
          </span>
        ) : (
          t("studio-text-hint")
        )}
      </p>
      <div role="status">{!problem && <Verdict review={review} />}</div>
      <Problem words={problem} />
      {flaws.length > 0 && (
        <ul class="flaws stack">
          {flaws.map((flaw, index) => (
            <FlawItem key={index} flaw={flaw} onSelect={(line) => editor?.select(line)} />
          ))}
        </ul>
      )}
    </>
  );
}

/** Each with its `message` in the reader's language. */
function useFlaws(review?: Review): Flaw[] {
  const words = useWords();
  const translated = (flaw: Flaw) =>
    flaw.text && language.value !== ENGLISH ? { ...flaw, message: words.say(flaw.text) } : flaw;
  return useMemo(() => (review?.problems ?? []).map(translated), [review, words]);
}

function Verdict({ review }: { review?: Review }) {
  const say = (look: string, icon: string, words: string) => (
    <p class={`verdict row tight ${look}`}>
      <Icon name={icon} />
      {words}
    </p>
  );
  if (!review) return say("", "hourglass", t("studio-checking"));
  if (!review.scenario?.setup) {
    const count = review.problems.filter(({ severity }) => severity === "error").length;
    return say("error", "circle-alert", t("studio-errors", { count }));
  }
  const { min_players: fewest, max_players: most } = review.scenario.setup;
  const key = fewest === most ? "studio-sound-for" : "studio-sound";
  return say("sound", "circle-check", t(key, { fewest, most }));
}

function FlawItem({ flaw, onSelect }: { flaw: Flaw; onSelect: (line: number) => void }) {
  const { severity, line, message } = flaw;
  return (
    <li class={severity}>
      <span class="row tight">
        <b>{t(`studio-${severity}`)}</b>
        {line && (
          <button type="button" class="chip" onClick={() => onSelect(line)}>
            {t("studio-line", { line })}
          </button>
        )}
      </span>
      <p dir="auto">{message}</p>
    </li>
  );
}
