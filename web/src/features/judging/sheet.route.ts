import type { Route } from "../../ui/Router";

export default {
  path: /^\/sheet\/(?<code>[\w-]+)\/?$/,
  load: () => import("./SheetPage"),
} satisfies Route;
