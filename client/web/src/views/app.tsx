// The frame around every screen. Each screen fills the areas that layout.css gives it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { AppView, ScreenView } from "../presenters/app";
import { useDoubleTapGuard, useKeys } from "./input";
import { Banners } from "./parts/banners";
import { IconButton } from "./parts/button";
import { Dialog } from "./parts/dialog";
import { type Post, PostContext } from "./post";
import { Entry } from "./screens/entry";
import { Game } from "./screens/game";
import { Home, Waiting } from "./screens/home";
import { Result } from "./screens/result";
import { Room } from "./screens/room";

interface Props {
  app: AppView;
  post: Post;
  /** The desk and the parts that are fetched later add screens of their own, and the desk parts of dialogs. */
  children?: ComponentChildren;
  inDialog?: ComponentChildren;
}

export function App({ app, post, children, inDialog }: Props) {
  const main = useRef<HTMLElement>(null);
  const guardDoubleTap = useDoubleTapGuard();
  useKeys(app.keys, post);
  useLayoutEffect(() => {
    if (document.title !== app.title) document.title = app.title;
    const { dataset } = document.documentElement;
    if (dataset.screen !== app.screen.kind) dataset.screen = app.screen.kind;
    // When the focused button goes with its screen, the keyboard starts from the new one.
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  });
  return (
    <PostContext.Provider value={post}>
      <main
        ref={main}
        tabIndex={-1}
        class={`screen on-${app.screen.kind} ${app.layout ?? ""} ${app.isBigScreen ? "big" : ""}`}
        onClickCapture={guardDoubleTap}
      >
        <h1 class="unseen">Tesoro</h1>
        <Banners banners={app.banners} />
        <Screen screen={app.screen} />
        {children}
        <div class="bar">
          {app.code && <span class="code">{app.code}</span>}
          {app.tools.map((tool) => (
            <IconButton key={tool.label} action={tool} />
          ))}
        </div>
        <div class="unseen" aria-live="polite">
          {app.news.map((line) => (
            <p key={line.id}>{line.text}</p>
          ))}
          <p key={`${app.news.at(-1)?.id} prompt`}>{app.prompt}</p>
        </div>
        {app.dialog && (
          <Dialog key={app.dialog.title} dialog={app.dialog}>
            {inDialog}
          </Dialog>
        )}
      </main>
    </PostContext.Provider>
  );
}

function Screen({ screen }: { screen: ScreenView }) {
  switch (screen.kind) {
    case "home":
      return <Home {...screen.home} />;
    case "entry":
      return <Entry {...screen.entry} />;
    case "waiting":
      return <Waiting text={screen.text} />;
    case "room":
      return <Room {...screen.room} />;
    case "game":
      return <Game {...screen.game} />;
    case "result":
      return <Result {...screen.result} />;
    default:
      return null;
  }
}
