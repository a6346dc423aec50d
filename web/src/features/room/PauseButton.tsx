import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { useRoom } from "./context";

/** Stops the clock, or starts it again. Unless `worded`, it shows only its icon. */
export function PauseButton({ look, worded }: { look?: string; worded?: boolean }) {
  const { ask, countdown } = useRoom();
  const paused = typeof countdown?.left === "number";
  const type = paused ? "resume" : "pause";
  const name = worded ? { children: t(type) } : { label: t(type) };
  return (
    <Button icon={paused ? "play" : "pause"} look={look} onClick={() => ask({ type })} {...name} />
  );
}
