import type { Route } from "../../ui/Router";

export default {
  path: /^\/tv(?:\/(?<code>[\w-]+))?\/?$/,
  load: () => import("./ScreenPage"),
} satisfies Route;
