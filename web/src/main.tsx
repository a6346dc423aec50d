import { render } from "preact";
import "./styles/base.css";
import "./styles/controls.css";
import { Router } from "./router";
import { Sky } from "./ui/Sky";
import { TapGuard } from "./ui/TapGuard";
import { Toasts } from "./ui/toasts";
import { loadLanguage } from "./words/interface";

function App() {
  return (
    <>
      <Sky />
      <Router />
      <Toasts />
      <TapGuard />
    </>
  );
}

loadLanguage().finally(() => render(<App />, document.getElementById("app") as HTMLElement));
