import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";

interface Props {
  children?: ComponentChildren;
  icon?: string;
  /** For a button that shows only its icon. */
  label?: string;
  /** Any of `primary`, `quiet`, `danger`, `large`, `small` and `grow`. */
  look?: string;
  pressed?: boolean;
  disabled?: boolean;
  /** It is meant to be tapped many times in a row, so a second tap counts. */
  repeats?: boolean;
  value?: string | number;
  /** Without it, the button submits its form. */
  onClick?: () => unknown;
}

export function Button(props: Props) {
  const { children, icon, label, look = "", pressed, repeats, onClick, ...rest } = props;
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look} ${children ? "" : "round"}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      data-repeats={repeats || undefined}
      {...rest}
      onClick={onClick && (() => onClick())}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A link that looks like a button. */
export function LinkButton({
  href,
  icon,
  look = "",
  children,
}: Pick<Props, "icon" | "look" | "children"> & { href: string }) {
  return (
    <a class={`button ${look}`} href={href}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}
