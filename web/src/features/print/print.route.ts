import type { Route } from "../../ui/Router";

export default {
  path: /^\/print(?:\/(?<code>[\w-]+))?\/?$/,
  load: () => import("./PrintPage"),
} satisfies Route;
