import type { FunctionComponent } from "preact";
import { useMemo } from "preact/hooks";

/** A part that is drawn again only when its `basis` changes, or a signal or context that it reads. */
export function memo<Props extends object>(
  Part: FunctionComponent<Props>,
  basis: (props: Props) => unknown[] = Object.values,
): FunctionComponent<Props> {
  return (props) => useMemo(() => <Part {...props} />, basis(props));
}
