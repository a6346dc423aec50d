import { type ComponentChildren, h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fetchCode, serverBack, stalled, Unreachable } from "../browser/network";
import { t } from "../i18n/interface";
import { Button } from "./Button";
import { Notice } from "./Notice";

export interface Loaded<Value> {
  /** While a newer value loads, the one before it stays. */
  value?: Value;
  error?: unknown;
}

/** Runs `load` whenever `inputs` change, and again after an outage. Late answers are ignored. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[]): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    let wanted = true;
    const attempt = () => load().then((value) => wanted && setLoaded({ value }), fail);
    async function fail(error: unknown) {
      if (!wanted) return;
      if (!(error instanceof Unreachable)) return setLoaded({ error });
      setLoaded(({ value }) => ({ value, error }));
      await serverBack();
      if (wanted) attempt();
    }
    attempt();
    return () => {
      wanted = false;
    };
  }, inputs);
  return loaded;
}

export type Loader<Props> = () => Promise<{ default: (props: Props) => ComponentChildren }>;

/** A component whose code is fetched when it is first shown. */
export function Lazy<Props extends object>({ load, props }: { load: Loader<Props>; props: Props }) {
  const { value, error } = useLoaded(() => fetchCode(load), []);
  if (error) {
    return (
      <Notice danger>
        <p>{t("load-failed")}</p>
        <Button onClick={() => location.reload()}>{t("reload")}</Button>
      </Notice>
    );
  }
  return value ? h(value.default, props) : <Stalled />;
}

/** In place of what has not come yet. It says nothing unless the server is out of reach. */
export function Stalled() {
  return stalled.value ? <Notice icon="wifi-off">{t("stalled")}</Notice> : null;
}
