// The page's entry point. The desk and the big screen need more than a player does, and load it here.

import { isBigScreen, isDesk } from "./browser/address-bar";
import { update } from "./model/update";
import { showParts } from "./parts";
import { presentApp } from "./presenters/app";
import { run } from "./run";
import { App } from "./views/app";

function loadDesk(): void {
  const query = `?v=${document.documentElement.dataset.version}`;
  const script = Object.assign(document.createElement("script"), { src: `desk.js${query}` });
  const styles = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: `desk.css${query}`,
  });
  styles.onload = () => document.head.append(script);
  document.head.append(styles);
}

if (document.getElementById("too-old")?.hidden) {
  if (isDesk() || isBigScreen()) loadDesk();
  else
    run({
      update,
      draw: (model, post) => {
        const { app, screen } = showParts(model, presentApp(model, new URL(location.href)));
        return (
          <App app={app} post={post}>
            {screen}
          </App>
        );
      },
    });
}
