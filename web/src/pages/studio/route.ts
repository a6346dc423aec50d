import type { Route } from "../../router";

export default {
  path: /^\/studio\/?$/,
  load: () => import("./StudioPage"),
  link: { href: "/studio", icon: "flask-conical", label: "studio" },
} satisfies Route;
