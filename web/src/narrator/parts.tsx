// What the narrator's days and nights have in common.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Cue, Secret, View } from "../api/protocol";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { remembered } from "../ui/memory";
import { Sheet } from "../ui/Sheet";
import { capitalized, useWords } from "../words/game";
import { t } from "../words/interface";

/** The table shows no roles, for when players can see the device. */
export const covered = remembered("roles-covered", false);

/** The view with no more on its seats than the narrator wants shown. */
export function asShown(view: View): View {
  if (!covered.value) return view;
  const seats = view.seats.map((seat) => ({ ...seat, identity: {}, groups: [], badges: [] }));
  return { ...view, seats };
}

/** What to say and do next is above the seats, which may be long. */
export function scrollToTop() {
  document.querySelector(".shell-table")?.scrollTo(0, 0);
}

export function Script({ cue: { say = [] } }: { cue: Cue }) {
  const words = useWords();
  if (say.length === 0) return null;
  return (
    <section class="card script" aria-label={t("say-aloud")} aria-live="polite">
      <Icon name="megaphone" />
      <div class="grow">
        {say.map((line, index) => (
          <p key={index}>{capitalized(words.say(line))}</p>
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

/** Stays under the thumb however long the page is. */
export function Bar({ children }: { children: ComponentChildren }) {
  return <div class="row tight narrator-bar">{children}</div>;
}
