import type { Route } from "../../router";

export default { path: /^\/$/, load: () => import("./Home") } satisfies Route;
