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
