import { useEffect, useRef } from "preact/hooks";
import type { Field, Prompt } from "../../api/protocol";
import { capitalized, type Speaker, useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { isDue } from "../room/due";
import type { Answers } from "./answers";
import { type Choice, complete, takesSeats } from "./draft";
import "./prompts.css";

const MOST_BUTTONS = 12;
const ICONS: Record<Prompt["kind"], string> = {
  ballot: "vote",
  team: "users",
  ability: "sparkles",
  decision: "split",
  floor: "mic",
};

export function questionOf(prompt: Prompt, words: Speaker): string {
  const ability = { type: "text", key: `ability-${prompt.ability}` } as const;
  const plain = { key: "prompt", args: { ability }, flavour: prompt.ability };
  return capitalized(words.say(prompt.question ?? plain));
}

interface Props {
  answers: Answers;
  /** What is left of limited abilities. */
  uses?: Record<string, number>;
}

/** Every open prompt of one seat. Seats are chosen on the table; all else is chosen here. */
export function Prompts({ answers, uses = {} }: Props) {
  if (answers.prompts.length === 0) return null;
  return (
    <section class="prompts" data-step={answers.step} aria-label={t("prompts")}>
      {answers.prompts.map((prompt) => (
        <PromptCard
          key={prompt.ability}
          prompt={prompt}
          answers={answers}
          left={uses[prompt.ability]}
        />
      ))}
    </section>
  );
}

interface CardProps {
  prompt: Prompt;
  answers: Answers;
  left?: number;
}

function PromptCard({ prompt, answers, left }: CardProps) {
  const words = useWords();
  const question = questionOf(prompt, words);
  const folded = takesSeats(prompt) && answers.active !== prompt;

  // Its button would only repeat the question.
  const bare =
    prompt.fields.length === 0 &&
    !prompt.answered &&
    !answers.unconfirmed(prompt) &&
    question === words.term("ability", prompt.ability);
  const card = useRef<HTMLFieldSetElement>(null);
  const ready = answers.unconfirmed(prompt) && complete(prompt, answers.draftOf(prompt));
  // On a small screen its button may lie below the table.
  useEffect(() => {
    if (ready) card.current?.scrollIntoView({ block: "nearest" });
  }, [ready]);
  return (
    <fieldset
      ref={card}
      class={`prompt ${isDue(prompt) ? "due" : ""} ${bare ? "bare" : ""}`}
      aria-label={question}
      data-ability={prompt.ability}
    >
      <div class="prompt-question" hidden={bare}>
        <Icon name={prompt.answered ? "circle-check" : ICONS[prompt.kind]} />
        <h2>{question}</h2>
        {left !== undefined && <span class="chip">{t("uses-left", { count: left })}</span>}
      </div>
      {prompt.fields.map(
        (field, at) =>
          (!folded || prompt.chosen) && (
            <FieldRow key={field.name} prompt={prompt} answers={answers} field={field} at={at} />
          ),
      )}
      {prompt.answered && !prompt.chosen && <p class="soft prompt-field">{t("prompt-passed")}</p>}
      <div class="row prompt-actions">
        {folded ? (
          <Button onClick={() => answers.activate(prompt)}>
            {t(prompt.answered ? "prompt-change" : "prompt-open")}
          </Button>
        ) : (
          <Actions prompt={prompt} answers={answers} />
        )}
      </div>
    </fieldset>
  );
}

function Actions({ prompt, answers }: CardProps) {
  const words = useWords();
  const optional = prompt.final && !prompt.awaited;
  const cancel = (
    <Button look="quiet" onClick={() => answers.cancel(prompt)}>
      {t("cancel")}
    </Button>
  );
  if (answers.unconfirmed(prompt)) {
    const ready = complete(prompt, answers.draftOf(prompt));
    return (
      <>
        {cancel}
        <Button look="primary" disabled={!ready} onClick={() => answers.confirm(prompt)}>
          {t(prompt.final ? "prompt-confirm-final" : "prompt-confirm")}
        </Button>
      </>
    );
  }
  const passed = prompt.answered && !prompt.chosen;
  // A vote on a question has its own No, and nobody to name.
  const plainPass =
    prompt.kind !== "ballot" ? t("prompt-pass") : takesSeats(prompt) && t("prompt-no-one");
  const pass = words.first(`pass-${prompt.ability}`) ?? plainPass;
  return (
    <>
      {prompt.fields.every(({ fewest }) => fewest === 0) && !prompt.chosen && (
        <Button
          icon={prompt.kind === "floor" && !prompt.final ? "check" : ICONS[prompt.kind]}
          look={prompt.awaited ? "primary" : ""}
          onClick={() => answers.pick(prompt)}
        >
          {words.term("ability", prompt.ability)}
        </Button>
      )}
      {prompt.answered && !prompt.final && (
        <Button icon="undo-2" look="quiet" onClick={() => answers.withdraw(prompt)}>
          {t("prompt-withdraw")}
        </Button>
      )}
      {optional && takesSeats(prompt) && cancel}
      {prompt.can_pass && pass && !passed && !optional && (
        <Button onClick={() => answers.pass(prompt)}>{pass}</Button>
      )}
    </>
  );
}

function FieldRow({ prompt, answers, field, at }: CardProps & { field: Field; at: number }) {
  const words = useWords();
  const part = answers.draftOf(prompt)[at] ?? [];
  const label = prompt.fields.length > 1 && <b>{words.term("field", field.name)}</b>;
  const [only, ...others] = field.choices;
  // One seat is hard to find on a full table, and the question is then only whether.
  const lone = prompt.kind === "ability" && others.length === 0 && part.length === 0;
  if (field.kind === "seat" && lone && prompt.fields.length === 1) {
    return (
      <p class="row prompt-field">
        <Button onClick={() => answers.pick(prompt, at, only)}>
          <bdi>{words.name(Number(only))}</bdi>
        </Button>
      </p>
    );
  }
  if (field.kind === "seat") {
    return (
      <p class="row soft prompt-field">
        {label}
        {part.map((seat) => (
          <bdi key={seat} class="chip prompt-seat">
            {words.name(Number(seat))}
          </bdi>
        ))}
        {part.length < Math.max(1, field.fewest) && howMany(field)}
      </p>
    );
  }
  const nameOf = (choice: Choice) => words.term(field.kind, String(choice));
  if (field.choices.length > MOST_BUTTONS && field.most === 1) {
    const named = field.choices.map((choice) => [choice, nameOf(choice)] as const);
    return (
      <div class="prompt-choices">
        <Select<Choice | undefined>
          inline
          label={words.term("field", field.name)}
          value={part[0]}
          choices={[
            [undefined, t("prompt-open")],
            ...named.sort(([, one], [, other]) => one.localeCompare(other)),
          ]}
          onChange={(choice = part[0]) => choice !== undefined && answers.pick(prompt, at, choice)}
        />
      </div>
    );
  }
  return (
    <div class="row prompt-choices">
      {label}
      {field.choices.map((choice) => (
        <Button
          key={choice}
          value={choice}
          look={field.choices.length > 6 ? "small" : "grow"}
          pressed={part.includes(choice)}
          onClick={() => answers.pick(prompt, at, choice)}
        >
          {nameOf(choice)}
        </Button>
      ))}
    </div>
  );
}

function howMany({ fewest, most, choices }: Field): string {
  if (fewest === most || most === 1) return t("prompt-tap-exactly", { count: most });
  return most >= choices.length ? t("prompt-tap-any") : t("prompt-tap-up-to", { count: most });
}
