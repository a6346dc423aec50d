import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { Stepper } from "../../ui/fields";

/** For a number that the server keeps. Quick taps build on one another until it has answered. */
export function SentStepper({ value, onChange, ...rest }: ComponentProps<typeof Stepper>) {
  const [sent, setSent] = useState<{ value: number } | null>(null);
  async function change(to: number) {
    const next = { value: to };
    setSent(next);
    await onChange(to);
    setSent((latest) => (latest === next ? null : latest));
  }
  return <Stepper {...rest} value={sent?.value ?? value} onChange={change} />;
}
