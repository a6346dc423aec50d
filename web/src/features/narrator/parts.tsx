// What the narrator's days and nights have in common.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Cue, Secret, View } from "../../api/protocol";
import { capitalized, useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { media } from "../../ui/device";
import { Icon } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import type { Answers } from "../prompts/answers";
import { complete } from "../prompts/draft";

/** A ring of seats would not fit between what is to be said and the big button. */
export const short = media("(max-height: 56rem)");

/** What to say and do next is above the seats, which may be long. */
export function scrollToTop() {
  document.querySelector(".shell-table")?.scrollTo(0, 0);
}

/** The cue's lines, and then the one that opens a step on the floor, where it has one. */
export function Script({ cue: { say = [] }, step }: { cue: Cue; step: View["step"] }) {
  const words = useWords();
  const opening = step && { ...step.title, key: `narrate-step-${step.name}` };
  const nominees = step?.poll && step.shortlist?.kind === "nominees" && step.shortlist.seats;
  const lines = [
    ...say.map((line) => words.say(line)),
    nominees ? t("shortlist-nominees", { names: words.seats(nominees) }) : "",
    opening && words.knows(opening.key) ? words.say(opening) : "",
  ]
    .filter(Boolean)
    .map(capitalized);
  if (lines.length === 0) return null;
  return (
    <section class="card script" aria-label={t("say-aloud")} aria-live="polite">
      <Icon name="megaphone" />
      <div class="grow">
        {lines.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
    </section>
  );
}

/** What to signal, by whom it is for. Each can fill the screen, to be held up in silence. */
export function Secrets({ secrets = [] }: { secrets?: Secret[] }) {
  const words = useWords();
  const [held, setHeld] = useState<Secret[] | null>(null);
  const audiences = [...new Set(secrets.map(({ seats }) => words.seats(seats)))];
  return (
    <>
      {audiences.map((names) => {
        const theirs = secrets.filter(({ seats }) => words.seats(seats) === names);
        return (
          <section key={names} class="card secret row tight">
            <div class="grow">
              <h2 class="eyebrow">{t("signal-to", { names })}</h2>
              <Signals secrets={theirs} />
            </div>
            <Button icon="maximize" label={t("hold-up")} onClick={() => setHeld(theirs)} />
          </section>
        );
      })}
      {held && (
        <div class="held-up">
          <Sheet title={words.seats(held[0]?.seats ?? [])} onClose={() => setHeld(null)}>
            <Signals secrets={held} />
          </Sheet>
        </div>
      )}
    </>
  );
}

const THUMBS: Record<string, string> = { yes: "thumbs-up", no: "thumbs-down" };

export function Signals({ secrets }: { secrets: Secret[] }) {
  const words = useWords();
  return (
    <ul class="signals">
      {secrets.map(({ text }, index) => {
        const thumb = THUMBS[String(text.args?.answer)];
        return (
          <li key={index}>
            {thumb && <Icon name={thumb} />} {capitalized(words.say(text))}
          </li>
        );
      })}
    </ul>
  );
}

interface NextButtonProps {
  answers: Answers;
  label: string;
  look?: string;
  onClick: () => unknown;
}

/** The big button. It never goes on past a choice that has been begun. */
export function NextButton({ answers, label, look = "primary", onClick }: NextButtonProps) {
  const begun = answers.prompts.find(
    (prompt) => answers.unconfirmed(prompt) && answers.draftOf(prompt).flat().length > 0,
  );
  if (!begun) {
    return (
      <Button look={`${look} large grow`} onClick={onClick}>
        {label}
      </Button>
    );
  }
  const whole = complete(begun, answers.draftOf(begun));
  return (
    <Button look="primary large grow" disabled={!whole} onClick={() => answers.confirm(begun)}>
      {t(whole ? "choice-done" : "choice-unfinished")}
    </Button>
  );
}

/** Stays under the thumb however long the page is. */
export function Bar({ children }: { children: ComponentChildren }) {
  return <div class="row tight narrator-bar">{children}</div>;
}
