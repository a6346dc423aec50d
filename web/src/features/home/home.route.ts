import type { Route } from "../../ui/Router";

export default { path: /^\/$/, load: () => import("./Home") } satisfies Route;
