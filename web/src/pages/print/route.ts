import type { Route } from "../../router";

export default {
  path: /^\/print(?:\/(?<code>[\w-]+))?\/?$/,
  load: () => import("./PrintPage"),
} satisfies Route;
