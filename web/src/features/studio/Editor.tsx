import { useId, useRef } from "preact/hooks";
import type { Problem as Flaw, Review } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { ENGLISH, language, t } from "../../i18n/interface";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Notice";
import { draft, edit } from "./draft";

/** The draft's text beside its line numbers, and beneath it what is wrong with it. */
export function Editor({ review, problem }: { review?: Review; problem: string }) {
  const id = useId();
  const input = useRef<HTMLTextAreaElement>(null);
  const text = draft.value?.text ?? "";
  const lines = text.split("\n");
  const flaws = review?.problems ?? [];
  function select(line: number) {
    const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    input.current?.focus({ preventScroll: true });
    input.current?.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    document.getElementById(`${id}-${line}`)?.scrollIntoView({ block: "nearest" });
  }
  return (
    <>
      <div class="field">
        <label for={id}>{t("studio-text")}</label>
        <div class="editor" dir="ltr">
          <pre aria-hidden="true">{lines.map((_, index) => index + 1).join("\n")}</pre>
          {flaws.map(
            ({ line, severity }, index) =>
              line && (
                <i
                  key={index}
                  id={`${id}-${line}`}
                  class={severity}
                  style={{ "--line-at": line }}
                />
              ),
          )}
          <textarea
            id={id}
            ref={input}
            wrap="off"
            rows={lines.length + 1}
            spellcheck={false}
            autocapitalize="off"
            autocomplete="off"
            aria-invalid={review?.scenario === null}
            value={text}
            onInput={(event) => edit(event.currentTarget.value)}
          />
        </div>
        <p class="soft">{t("studio-text-hint")}</p>
      </div>
      <div role="status">{!problem && <Verdict review={review} />}</div>
      <Problem words={problem} />
      {flaws.length > 0 && (
        <ul class="flaws stack">
          {flaws.map((flaw, index) => (
            <FlawItem key={index} flaw={flaw} onSelect={select} />
          ))}
        </ul>
      )}
    </>
  );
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
  const words = useWords();
  const { severity, line, text, message } = flaw;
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
      <p dir="auto">{text && language.value !== ENGLISH ? words.say(text) : message}</p>
    </li>
  );
}
