import type { Route } from "../../router";

export default {
  path: /^\/game-night\/?$/,
  load: () => import("./GameNight"),
  link: { href: "/game-night", icon: "sofa", label: "game-night" },
} satisfies Route;
