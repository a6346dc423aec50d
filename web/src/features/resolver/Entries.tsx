// What the moderator enters in one step: the players' actions, and by day the thread's verdict.

import { useEffect } from "preact/hooks";
import type { Field, Prompt, SeatSheet, View } from "../../api/protocol";
import { type Speaker, useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Select } from "../../ui/fields";
import { Notice } from "../../ui/Notice";
import { type Choice, complete, type Draft, standing } from "../prompts/draft";
import { questionOf } from "../prompts/Prompts";
import { useKept, useRoom } from "../room/context";
import { SeatName } from "./Players";

const NOBODY = -1;

interface Props {
  view: View;
  step: number;
  sheets: SeatSheet[];
}

export function Entries({ view, step, sheets }: Props) {
  const { ask } = useRoom();
  const words = useWords();
  const poll = view.polls.find(({ name }) => name === view.step?.poll);
  const decidesDay = ({ kind, ability }: Prompt) =>
    ability === "nominate" || (kind === "ballot" && poll?.intent === "harm");
  const asked = sheets
    .map((sheet) => ({
      ...sheet,
      prompts: sheet.prompts.filter((prompt) => prompt.kind !== "floor" && !decidesDay(prompt)),
    }))
    .filter(({ prompts }) => prompts.length > 0);
  const all = asked.flatMap(({ prompts }) => prompts);
  const isIn = ({ answered, awaited, kind, ability }: Prompt) =>
    answered ||
    !awaited ||
    (kind === "team" && all.some((mate) => mate.ability === ability && mate.answered));
  const missing = asked.filter(({ prompts }) => !prompts.every(isIn));
  const notices = new Set(asked.flatMap((sheet) => sheet.notices.map((text) => words.say(text))));
  const night = view.phase[0] === "night";
  const voting = sheets.some(({ prompts }) => prompts.some(decidesDay));
  const talking = !night && asked.length === 0 && view.phase[1] > 0;
  return (
    <>
      {(asked.length > 0 || !(voting || talking)) && (
        <section class="card stack" aria-label={t("resolver-actions")}>
          <h2 class="eyebrow">{t("resolver-actions")}</h2>
          {asked.map(({ seat, prompts, uses }) => (
            <fieldset key={seat} class="stack resolver-seat" aria-label={words.bareName(seat)}>
              <SeatName view={view} seat={seat} />
              {prompts.map((prompt) => (
                <Action
                  key={prompt.ability}
                  {...{ seat, step, prompt }}
                  left={uses[prompt.ability]}
                />
              ))}
            </fieldset>
          ))}
          {[...notices].map((notice) => (
            <Notice key={notice}>{notice}</Notice>
          ))}
          {asked.length === 0 && <p class="soft">{t("resolver-no-actions")}</p>}
          {!voting && (
            <Confirm
              icon={night ? "sunrise" : "arrow-right"}
              label={t(night ? "resolver-resolve" : "resolver-proceed")}
              warning={t(missing.length ? "resolver-missing" : "resolver-all-in", {
                names: words.seats(missing.map(({ seat }) => seat)),
              })}
              onConfirm={() => ask({ type: "proceed", step })}
            />
          )}
        </section>
      )}
      {(voting || talking) && <DayResult view={view} step={step} />}
    </>
  );
}

function DayResult({ view, step }: { view: View; step: number }) {
  const { ask } = useRoom();
  const words = useWords();
  const chosen = useKept<number | null>(`day-result.${step}`, null);
  const seat = chosen.value === NOBODY ? null : chosen.value;
  const living = view.seats.filter(({ alive }) => alive);
  return (
    <section class="card stack">
      <h2 class="eyebrow">{t("resolver-day")}</h2>
      <Select<number | null>
        inline
        label={t("resolver-voted-out")}
        value={chosen.value}
        choices={[
          [null, t("prompt-open")],
          [NOBODY, t("prompt-no-one")],
          ...living.map(({ id }) => [id, words.bareName(id)] as const),
        ]}
        onChange={(choice) => {
          chosen.value = choice;
        }}
      />
      {chosen.value !== null && (
        <Confirm
          key={seat}
          icon="gavel"
          label={t("resolver-end-day")}
          warning={
            seat === null ? t("resolver-nobody-out") : t("resolver-out", { name: words.name(seat) })
          }
          onConfirm={() => ask({ type: "end-day", step, seat })}
        />
      )}
    </section>
  );
}

interface ActionProps {
  seat: number;
  step: number;
  prompt: Prompt;
  left?: number;
}

/** A whole choice is sent at once, unless it could not be changed afterwards. */
function Action({ seat, step, prompt, left }: ActionProps) {
  const { ask } = useRoom();
  const words = useWords();
  const { ability, fields, final, answered, chosen } = prompt;
  const unsent = useKept<Draft | null>(`action.${step}.${seat}.${ability}`, null);
  const draft = unsent.value ?? standing(prompt);
  async function send(choices: Draft) {
    const done = await ask({ type: "act", seat, step, ability, choices: choices.flat() });
    if (!done) unsent.value = null;
  }
  const withdraw = () => answered && ask({ type: "withdraw", seat, step, ability });
  function change(at: number, place: number, choice: Choice | null) {
    const part = (draft[at] ?? []).toSpliced(place, 1, ...(choice === null ? [] : [choice]));
    unsent.value = draft.with(at, part);
    // Half a choice must not leave the one before it standing unseen.
    if (!complete(prompt, unsent.value)) withdraw();
    else if (!final) send(unsent.value);
  }
  // The draft gives way once the server shows it, so that a player's own later choice is seen.
  const shown = `${unsent.value?.flat()}` === `${chosen ?? []}`;
  useEffect(() => {
    if (shown) unsent.value = null;
  }, [shown]);

  const uses = left === undefined ? "" : ` (${t("uses-left", { count: left })})`;
  const question = questionOf(prompt, words) + uses;
  return (
    <>
      {fields.map((field, at) => {
        const part = draft[at] ?? [];
        const places = Math.min(field.most, Math.max(field.fewest, part.length + 1));
        const name = fields.length > 1 ? ` · ${words.term("field", field.name)}` : "";
        return Array.from({ length: places }, (_, place) => (
          <Select<Choice | null>
            key={`${at} ${place}`}
            label={question + name + (field.most > 1 ? ` · ${place + 1}` : "")}
            value={part[place] ?? null}
            choices={[[null, t("resolver-no-action")], ...named(field, words)]}
            onChange={(choice) => change(at, place, choice)}
          />
        ));
      })}
      {fields.length === 0 && !final && (
        <Button pressed={!!chosen} onClick={() => (chosen ? withdraw() : send([]))}>
          {question}
        </Button>
      )}
      {final && complete(prompt, draft) && (
        <Confirm
          icon="check"
          label={fields.length ? t("prompt-confirm") : question}
          warning={t("resolver-final")}
          onConfirm={() => send(draft)}
        />
      )}
    </>
  );
}

const named = ({ kind, choices }: Field, words: Speaker) =>
  choices.map(
    (choice) =>
      [
        choice,
        typeof choice === "number" ? words.bareName(choice) : words.term(kind, choice),
      ] as const,
  );
