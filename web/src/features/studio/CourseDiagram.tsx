import { useState } from "preact/hooks";
import type { Course, CourseStep } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Switch } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { phaseIcon, phaseName } from "../log/entries";
import { Prose } from "./Prose";
import "./course.css";

const anyOff = (steps: CourseStep[]): boolean =>
  steps.some(({ off, branches }) => off || branches.some((branch) => anyOff(branch.steps)));

/** Each phase as a line of steps, in the words that a setup file uses for them. */
export function CourseDiagram({ course: { begins, phases, death } }: { course: Course }) {
  const [withOff, setWithOff] = useState(false);
  return (
    <section class="card stack">
      <h2>{t("course")}</h2>
      <p class="soft">{t("course-begins", { phase: phaseName(begins, useWords()) })}</p>
      <div class="course">
        {phases.map(({ kind, steps }) => (
          <section key={kind} data-sky={kind} aria-label={t(`course-${kind}`)}>
            <h3 class="row tight">
              <Icon name={phaseIcon([kind, 1])} />
              {t(`course-${kind}`)}
            </h3>
            {steps ? <Steps steps={steps} withOff={withOff} /> : <p>{t("course-in-code")}</p>}
          </section>
        ))}
      </div>
      {Object.keys(death).length > 0 && (
        <div>
          <h3>{t("course-death")}</h3>
          <Settings settings={death} />
        </div>
      )}
      {phases.some(({ steps }) => anyOff(steps ?? [])) && (
        <Switch label={t("course-show-off")} value={withOff} onChange={setWithOff} />
      )}
    </section>
  );
}

function Steps({ steps, withOff }: { steps: CourseStep[]; withOff: boolean }) {
  return (
    <ol class="course-steps" dir="ltr">
      {steps.map(
        (step, at) => (withOff || !step.off) && <Step key={at} step={step} withOff={withOff} />,
      )}
    </ol>
  );
}

function Step({ step, withOff }: { step: CourseStep; withOff: boolean }) {
  const { kind, name, about, timed, condition, off, settings, branches } = step;
  return (
    <li class={off ? "off" : undefined}>
      <details>
        <summary>
          <code class="course-name">{name ?? kind}</code>{" "}
          {name && name !== kind && <code class="soft">{kind}</code>}{" "}
          {timed && (
            <span title={t("course-timed")}>
              <Icon name="users" />
              <span class="unseen">{t("course-timed")}</span>
            </span>
          )}{" "}
          {off && <bdi class="soft">{t("course-off")}</bdi>}
          {condition && <code class="course-if">if {condition}</code>}
        </summary>
        <p class="soft" lang="en">
          <Prose text={about} />
        </p>
        <Settings settings={settings} />
      </details>
      {branches
        .filter(({ steps }) => withOff || steps.some((inner) => !inner.off))
        .map(({ field, steps }) => (
          <div key={field} class="course-branch">
            {field !== kind && <code class="soft">{field}:</code>}
            <Steps steps={steps} withOff={withOff} />
          </div>
        ))}
    </li>
  );
}

function Settings({ settings }: { settings: Record<string, string> }) {
  return (
    <p class="course-settings" dir="ltr">
      {Object.entries(settings).map(([key, value]) => (
        <code key={key}>
          <span class="soft">{key}:</span> {value}
        </code>
      ))}
    </p>
  );
}
