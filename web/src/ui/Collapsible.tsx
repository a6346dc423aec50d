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
    <details
      class={plain ? "collapsible" : "card collapsible"}
      open={open}
      onToggle={open ? undefined : reveal}
    >
      <summary>
        <Icon name={icon} />
        <span class="grow">{title}</span>
        <Icon name="chevron-down" />
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** At the foot of a phone's screen it would open out of sight. */
function reveal({ currentTarget: details }: { currentTarget: HTMLDetailsElement }) {
  if (details.open) details.scrollIntoView({ block: "nearest" });
}
