import type { ReplayLine, ReplayStep } from "../../api/protocol";
import { capitalized, useWords } from "../../api/texts";
import { isolate, list, t } from "../../i18n/interface";
import { Icon } from "../../ui/Icon";
import { Newspaper } from "../bulletin/Newspaper";
import { EntryLine, isRoutine } from "../log/entries";
import type { Viewer } from "./position";
import type { Snapshot } from "./snapshot";
import "../bulletin/bulletin.css";
import "../chat/markdown.css";

interface Props {
  step: ReplayStep;
  snapshot: Snapshot;
  viewer: Viewer;
}

/** What the viewer was asked, told and could read during one step. */
export function StepEvents({ step, snapshot, viewer }: Props) {
  const words = useWords();
  // Where the sources of an issue follow it, they take its place.
  const issue = step.lines.findLast(({ bulletin }) => bulletin)?.bulletin;
  const asked = snapshot.prompts.map((prompt) => capitalized(words.say(prompt)));
  const uses = Object.entries(snapshot.uses).map(([ability, count]) =>
    t("replay-uses", { ability: words.term("ability", ability), count }),
  );
  const standing = [
    ...asked.map((question) => t("replay-asked", { question })),
    ...(uses.length ? [t("replay-left", { uses: list(uses) })] : []),
    ...snapshot.notices.map((notice) => words.say(notice)),
  ];
  return (
    <>
      {issue && <Newspaper bulletin={issue} />}
      <section class="card stack">
        <h2 class="eyebrow">
          {typeof viewer === "number"
            ? t("replay-told", { name: words.name(viewer) })
            : t("replay-happened")}
        </h2>
        {step.lines.length === 0 && <p class="soft">{t("replay-nothing")}</p>}
        <ul class="replay-lines">
          {step.lines
            .filter(({ bulletin }) => !bulletin)
            .map((line, number) => (
              <Line key={number} line={line} step={step} named={viewer === "all"} />
            ))}
          {standing.map((note) => (
            <li key={note} class="entry routine">
              <Icon name="list" />
              <span class="grow">{note}</span>
            </li>
          ))}
        </ul>
      </section>
      {step.chat.length > 0 && <StepChat step={step} />}
    </>
  );
}

/** With `named`, a private line says who was told. */
function Line({ line, step, named }: { line: ReplayLine; step: ReplayStep; named: boolean }) {
  const { fact, audience, text } = line;
  const entry = { number: 0, at: 0, fact, phase: step.phase, private: audience !== null, text };
  // A choice names its maker already.
  return <EntryLine entry={{ ...entry, told: named && !isRoutine(entry) ? audience : null }} />;
}

function StepChat({ step: { chat, chat_html: html = [] } }: { step: ReplayStep }) {
  const words = useWords();
  return (
    <section class="card stack">
      <h2 class="eyebrow">{t("replay-talk")}</h2>
      <ul>
        {chat.map(({ name, channel, text, readers, to }, number) => (
          <li key={number} class={readers ? "entry private" : "entry"}>
            <Icon name={readers ? "lock-keyhole" : "message-circle"} />
            <div class="grow">
              <b>
                {typeof to === "number"
                  ? t("whisper-from-to", { name, to: words.name(to) })
                  : readers
                    ? t("replay-in-channel", { name, channel: words.term("group", channel) })
                    : isolate(name)}
              </b>{" "}
              {html[number] ? (
                // The server makes it from Markdown, and escapes whatever HTML the author wrote.
                <div
                  class="markdown"
                  dir="auto"
                  dangerouslySetInnerHTML={{ __html: html[number] }}
                />
              ) : (
                <span dir="auto">{text}</span>
              )}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
