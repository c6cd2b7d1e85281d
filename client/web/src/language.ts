// Sentences that are put into the player's language when they are used, as in wording/language.py.

import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from "./generated/rows";

type Values = Record<string, string | number>;
export type Sentence<Field extends string = never> = [Field] extends [never]
  ? () => string
  : (fields: Record<Field, string | number>) => string;

let language: Language = DEFAULT_LANGUAGE;

export function setLanguage(code: Language): void {
  language = code;
}

export const knownLanguage = (wish: unknown) => LANGUAGES.find(({ code }) => code === wish)?.code;

/** Of one value for each language, the player's. */
const translated = <T>(values: readonly T[]) => values[LANGUAGES.findIndex(({ code }) => code === language)];

const PLURAL_FORMS = LANGUAGES.map(({ code, plurals }) => {
  const rules = new Intl.PluralRules(code);
  return (count: number) => (plurals as readonly string[]).indexOf(rules.select(count));
});

/** Polish order suits English names too. */
export const alphabetical = new Intl.Collator("pl", { numeric: true }).compare;

function fill(text: string | undefined, values: Values): string {
  return (text ?? "").replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

/** `texts` has one for each language. */
export function sentence<Field extends string>(texts: string[]): Sentence<Field> {
  return ((values: Values = {}) => fill(translated(texts), values)) as Sentence<Field>;
}

export function plural<Field extends string>(forms: string[][]) {
  return (values: Record<Field, string | number> & { count: number }): string => {
    const form = translated(PLURAL_FORMS)?.(values.count) ?? 0;
    return fill(translated(forms)?.at(form), values);
  };
}

/** The sentence for a code from the server, which may be one that this page does not know. */
export function byCode<T extends object>(sentences: T, code: string | null | undefined): T[keyof T] | null {
  return code && Object.keys(sentences).includes(code) ? sentences[code as keyof T] : null;
}
