import type { Route } from "../ui/Router";

export default {
  path: /^\/g\/(?<code>[\w-]+)\/?$/,
  load: () => import("./RoomPage"),
} satisfies Route;
