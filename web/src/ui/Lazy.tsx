import { type ComponentChildren, h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../words/interface";
import { Button } from "./Button";
import { Notice } from "./Notice";

export interface Loaded<Value> {
  /** While a newer value loads, the one before it stays. */
  value?: Value;
  error?: unknown;
}

/** Runs `load` whenever `inputs` change, and ignores answers that come too late. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[]): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value }),
      (error) => wanted && setLoaded({ error }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return loaded;
}

export type Loader<Props> = () => Promise<{ default: (props: Props) => ComponentChildren }>;

/** A component whose code is fetched when it is first shown. */
export function Lazy<Props extends object>({ load, props }: { load: Loader<Props>; props: Props }) {
  const { value, error } = useLoaded(load, []);
  if (error) {
    return (
      <Notice danger>
        <p>{t("load-failed")}</p>
        <Button onClick={() => location.reload()}>{t("reload")}</Button>
      </Notice>
    );
  }
  return value ? h(value.default, props) : null;
}
