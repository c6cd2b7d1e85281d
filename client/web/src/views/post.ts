import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Intent } from "../model/inputs";

export type Post = (intent: Intent) => void;

/** The only way from a view back to the model. */
export const PostContext = createContext<Post>(() => {});
export const usePost = () => useContext(PostContext);
