import type { Route } from "../../ui/Router";

export default {
  path: /^\/studio\/?$/,
  load: () => import("./StudioPage"),
  link: { href: "/studio", icon: "flask-conical", label: "studio" },
} satisfies Route;
