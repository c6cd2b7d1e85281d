// Sentences that are put into the player's language when they are used, as in wording/language.py.

/** In the order of the generated sentences' texts. */
export const LANGUAGES = ["en", "pl"] as const;
export type Language = (typeof LANGUAGES)[number];

type Values = Record<string, string | number>;
export type Sentence<Field extends string = never> = [Field] extends [never]
  ? () => string
  : (fields: Record<Field, string | number>) => string;

/** The order of a plural's forms in the catalogues. */
const PLURAL_FORMS: Record<Language, Intl.LDMLPluralRule[]> = {
  en: ["one", "other"],
  pl: ["one", "few", "many"],
};

let language: Language = "en";
let pluralRules = new Intl.PluralRules(language);

export function setLanguage(code: Language): void {
  if (code !== language) pluralRules = new Intl.PluralRules(code);
  language = code;
}

/** Polish order suits English names too. */
export const alphabetical = new Intl.Collator("pl", { numeric: true }).compare;

function fill(text: string | undefined, values: Values): string {
  return (text ?? "").replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

/** `texts` has one for each language. */
export function sentence<Field extends string>(texts: string[]): Sentence<Field> {
  return ((values: Values = {}) => fill(texts[LANGUAGES.indexOf(language)], values)) as Sentence<Field>;
}

export function plural<Field extends string>(forms: string[][]) {
  return (values: Record<Field, string | number> & { count: number }): string => {
    const form = PLURAL_FORMS[language].indexOf(pluralRules.select(values.count));
    return fill(forms[LANGUAGES.indexOf(language)]?.at(form), values);
  };
}

/** The sentence for a code from the server, which may be one that this page does not know. */
export function byCode<T extends object>(sentences: T, code: string | null | undefined): T[keyof T] | null {
  return code && Object.keys(sentences).includes(code) ? sentences[code as keyof T] : null;
}
