import { Lazy } from "../../ui/Lazy";
import { useReference } from "./context";

const load = () => import("./Casts");

/** The table of casts, where the scenario has one. */
export function CastsOfScenario({ open }: { open?: boolean }) {
  const table = useReference().scenario?.casts;
  return table ? <Lazy load={load} props={{ table, open }} /> : null;
}
