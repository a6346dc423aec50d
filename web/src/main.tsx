import { render } from "preact";
import "./styles/base.css";
import "./styles/controls.css";
import { Router } from "./router";
import { Stalled } from "./ui/Lazy";
import { Sky } from "./ui/Sky";
import { TapGuard } from "./ui/TapGuard";
import { Toasts } from "./ui/toasts";
import { loadLanguage } from "./words/interface";

function App() {
  return (
    <>
      <Sky />
      <Router />
      <div class="page narrow while-blank">
        <Stalled />
      </div>
      <Toasts />
      <TapGuard />
    </>
  );
}

// A translation that is held up leaves the page in English meanwhile.
const patience = new Promise((resume) => setTimeout(resume, 3000));
Promise.race([loadLanguage(), patience]).finally(() =>
  render(<App />, document.getElementById("app") as HTMLElement),
);
