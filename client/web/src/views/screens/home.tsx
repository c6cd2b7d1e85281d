import { Picture } from "../../art/pictures";
import * as words from "../../generated/words";
import type { HomeView } from "../../presenters/home";
import { AnswerBox, useAnswer } from "../parts/ask";
import { Button, Buttons } from "../parts/button";
import { PiratePicker } from "../parts/pirate-picker";
import { Tables } from "../parts/tables";
import { type Post, PostContext, usePost } from "../post";
import { Cover } from "../scene/beach";

export function Home({ heading, askName, stillYou, pirates, offer, ways, ruleSets, more, tables }: HomeView) {
  const post = usePost();
  const name = useAnswer(askName);
  // A name that was typed counts, whichever button comes next.
  const postAfterName: Post = (intent) => {
    if (!askName || !name.box.current?.value.trim() || name.submit()) post(intent);
  };
  return (
    <PostContext.Provider value={postAfterName}>
      <Cover />
      <div class="panel">
        {heading && <h2 class="headline">{heading}</h2>}
        {askName && <AnswerBox question={askName} answer={name} />}
        {stillYou && (
          <div class="still-you">
            <h2>{stillYou.text}</h2>
            <Button action={stillYou.change} />
          </div>
        )}
        {/* Choosing a pirate leaves a half-typed name alone. */}
        <PostContext.Provider value={post}>
          <PiratePicker {...pirates} />
        </PostContext.Provider>
        <Buttons actions={ways} layout="tiles" />
        {ruleSets && (
          <fieldset class="rule-sets" aria-label={words.RULES_AGAINST_BOTS()}>
            <Buttons actions={ruleSets} layout="row" />
          </fieldset>
        )}
        {offer && (
          <div class="offer">
            <Picture name="parrot" />
            <p>{offer.text}</p>
            <Buttons actions={offer.actions} layout="row" />
          </div>
        )}
        <Buttons actions={more} layout={more.length > 1 ? "small-tiles" : "row"} />
        {tables && <Tables tables={tables} />}
      </div>
    </PostContext.Provider>
  );
}

export function Waiting({ text }: { text: string }) {
  return (
    <>
      <Cover />
      <div class="panel">
        <h2 class="headline">{text}</h2>
      </div>
    </>
  );
}
