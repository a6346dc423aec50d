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
  value?: string | number;
  /** Without it, the button submits its form. */
  onClick?: () => unknown;
}

export function Button({ children, icon, label, look = "", pressed, onClick, ...rest }: Props) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look} ${children ? "" : "round"}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      {...rest}
      onClick={onClick && (() => onClick())}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
