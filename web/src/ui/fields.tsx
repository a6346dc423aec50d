import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { number, t } from "../i18n/interface";
import { Button } from "./Button";
import { toast } from "./toasts";

interface FieldProps {
  label: string;
  hint?: string;
  inline?: boolean;
  /** Draws the control, which must take the given id. */
  children: (id: string) => ComponentChildren;
}

export function Field({ label, hint, inline, children }: FieldProps) {
  const id = useId();
  return (
    <div class={inline ? "field inline" : "field"}>
      <label for={id}>{label}</label>
      {children(id)}
      {hint && <p class="soft">{hint}</p>}
    </div>
  );
}

interface Control<Value> extends Omit<FieldProps, "children"> {
  value: Value;
  disabled?: boolean;
  onChange: (value: Value) => unknown;
}

interface TextProps extends Control<string> {
  type?: "password" | "datetime-local" | "time" | "url" | "search";
  required?: boolean;
  placeholder?: string;
  list?: string;
}

export function TextField({ label, hint, inline, onChange, type, ...input }: TextProps) {
  return (
    <Field label={label} hint={hint} inline={inline}>
      {(id) => (
        <input
          id={id}
          type={(type ?? "text") as "text"}
          dir="auto"
          autocomplete="off"
          onInput={(event) => onChange(event.currentTarget.value)}
          {...input}
        />
      )}
    </Field>
  );
}

export function NumberField({ label, hint, ...input }: Control<number>) {
  return (
    <Field label={label} hint={hint} inline>
      {(id) => <NumberInput id={id} {...input} />}
    </Field>
  );
}

/** Reports a whole number when the typing is over, not at every digit. */
export function NumberInput({
  id,
  value,
  onChange,
}: Omit<Control<number>, "label"> & { id: string }) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      id={id}
      inputmode="numeric"
      value={typed ?? value}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onChange={async (event) => {
        const digits = westernDigits(event.currentTarget.value.trim());
        if (/^\d+$/.test(digits)) await onChange(Number(digits));
        else toast(t("whole-number-needed"), { danger: true });
        setTyped(null);
      }}
    />
  );
}

export function Switch({ label, hint, value, disabled, onChange }: Control<boolean>) {
  return (
    <Field label={label} hint={hint} inline>
      {(id) => (
        <input
          id={id}
          type="checkbox"
          checked={value}
          disabled={disabled}
          onChange={({ currentTarget: input }) => {
            input.checked = value;
            onChange(!value);
          }}
        />
      )}
    </Field>
  );
}

interface SelectProps<Value> extends Control<Value> {
  choices: readonly (readonly [value: Value, label: string])[];
}

export function Select<Value>({
  value,
  choices,
  disabled,
  onChange,
  ...field
}: SelectProps<Value>) {
  const chosen = choices.findIndex(([choice]) => choice === value);
  return (
    <Field {...field}>
      {(id) => (
        <select
          id={id}
          value={chosen}
          disabled={disabled}
          onChange={(event) => {
            const picked = choices[Number(event.currentTarget.value)];
            if (picked) onChange(picked[0]);
          }}
        >
          {choices.map(([, label], index) => (
            <option key={label} value={index}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface StepperProps {
  /** What is being counted. */
  label: string;
  value: number;
  min?: number;
  max?: number;
  onChange: (value: number) => unknown;
}

export function Stepper({ label, value, min = 0, max = Infinity, onChange }: StepperProps) {
  const step = (icon: string, message: string, to: number) => (
    <Button
      icon={icon}
      label={t(message, { what: label })}
      repeats
      disabled={to < min || to > max}
      onClick={() => onChange(to)}
    />
  );
  return (
    <span class="stepper">
      {step("minus", "stepper-fewer", value - 1)}
      <output aria-label={label}>{number(value)}</output>
      {step("plus", "stepper-more", value + 1)}
    </span>
  );
}

/** Persian and Arabic digits, as their keyboards type them, turned into 0 to 9. */
export function westernDigits(typed: string): string {
  return typed.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

interface FormProps {
  onSubmit: () => unknown;
  class?: string;
  children: ComponentChildren;
}

export function Form({ onSubmit, class: look = "stack", children }: FormProps) {
  return (
    <form
      class={look}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
