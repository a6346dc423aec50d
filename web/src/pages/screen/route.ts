import type { Route } from "../../router";

export default {
  path: /^\/tv(?:\/(?<code>[\w-]+))?\/?$/,
  load: () => import("./ScreenPage"),
} satisfies Route;
