import type { Option } from "../../api/protocol";
import { capitalized, type Speaker, useWords } from "../../api/texts";
import { number, t } from "../../i18n/interface";
import { length } from "../../i18n/time";
import { Collapsible } from "../../ui/Collapsible";
import { NumberField, Select, Switch } from "../../ui/fields";
import { useReference } from "../reference/context";
import { useRoom } from "../room/context";
import { LengthField } from "./LengthField";
import "./setup.css";

type Setting = Option["default"];

interface Props {
  options: Record<string, Option>;
  /** The lengths of time, in place of the other options. */
  timers?: boolean;
  /** Likewise, those that every game has for how the table talks and votes. */
  table?: boolean;
  editable?: boolean;
}

export function Options({ options, timers = false, table = false, editable }: Props) {
  const { room, lobby } = useRoom();
  const words = useWords();
  const { unused_options: unused = [], table_options: common = [] } = useReference().scenario ?? {};
  const all = Object.entries(options).filter(([name, option]) =>
    common.includes(name) ? table : !table && !!option.timer === timers,
  );
  const shown = all.filter(([name]) => !unused.includes(name));
  if (table) {
    const open = shown.filter(([name]) => !lobby?.fixed_options?.includes(name));
    return open.map(([name, option]) => <Control key={name} name={name} option={option} />);
  }
  if (editable) {
    const control = ([name, option]: [string, Option]) => (
      <Control key={name} name={name} option={option} />
    );
    // A role may come in with more players, so its options stay within the host's reach.
    return (
      <>
        {shown.map(control)}
        {shown.length < all.length && (
          <Collapsible title={t("options-unused")} icon="eye-off">
            {all.filter(([name]) => unused.includes(name)).map(control)}
          </Collapsible>
        )}
      </>
    );
  }
  return (
    <dl class="stack">
      {shown.map(([name, option]) => (
        <div key={name} class="setting">
          <dt>{labelOf(name, words)}</dt>
          <dd>{valueName(name, option, room.options[name] ?? option.default, words)}</dd>
        </div>
      ))}
    </dl>
  );
}

const labelOf = (name: string, words: Speaker) => words.term("option", name).replaceAll("_", " ");

function valueName(name: string, option: Option, value: Setting, words: Speaker): string {
  const named = words.first(`option-${name}-${value}`, `value-${value}`);
  if (named) return named;
  if (typeof value === "boolean") return t(value ? "option-on" : "option-off");
  if (typeof value === "string") return capitalized(value.replace(/[-_]/g, " "));
  return option.timer ? length(value) : number(value);
}

function Control({ name, option }: { name: string; option: Option }) {
  const { room, lobby, ask } = useRoom();
  const words = useWords();
  const value = room.options[name] ?? option.default;
  const fixed = lobby?.fixed_options?.includes(name);
  const shared = {
    label: labelOf(name, words),
    hint: [words.first(`option-${name}-help`), fixed && t("option-fixed")]
      .filter(Boolean)
      .join(" "),
    disabled: fixed,
    onChange: (setting: Setting) => ask({ type: "set-options", options: { [name]: setting } }),
  };
  if (option.choices?.length) {
    const choices = option.choices.map(
      (each) => [each, valueName(name, option, each, words)] as const,
    );
    return <Select<Setting> {...shared} value={value} choices={choices} />;
  }
  if (typeof value === "boolean") return <Switch {...shared} value={value} />;
  const Numeric = option.timer ? LengthField : NumberField;
  return <Numeric {...shared} value={Number(value)} />;
}
