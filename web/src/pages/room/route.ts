import type { Route } from "../../router";

export default {
  path: /^\/g\/(?<code>[\w-]+)\/?$/,
  load: () => import("./RoomPage"),
} satisfies Route;
