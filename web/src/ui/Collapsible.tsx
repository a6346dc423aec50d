import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";

interface Props {
  title: string;
  icon: string;
  open?: boolean;
  /** It lies inside a card or a sheet already. */
  plain?: boolean;
  children: ComponentChildren;
}

/** A section that opens when its title is pressed. */
export function Collapsible({ title, icon, open, plain, children }: Props) {
  return (
    <details class={plain ? "collapsible" : "card collapsible"} open={open}>
      <summary>
        <Icon name={icon} />
        <span class="grow">{title}</span>
        <Icon name="chevron-down" />
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
