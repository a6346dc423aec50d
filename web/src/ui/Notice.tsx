import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";

interface Props {
  children: ComponentChildren;
  danger?: boolean;
  icon?: string;
}

export function Notice({ children, danger, icon = danger ? "circle-alert" : "info" }: Props) {
  return (
    <div class={danger ? "notice danger" : "notice"}>
      <Icon name={icon} />
      <div class="grow">{children}</div>
    </div>
  );
}

/** Why a form was refused. It stays until the next attempt, and is announced. */
export function Problem({ words }: { words: string }) {
  if (!words) return null;
  return (
    <div role="alert">
      <Notice danger>{words}</Notice>
    </div>
  );
}
