// Sentences, numbers and dates, put into the player's language when they are used.

import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from "./generated/rows";

type Values = Record<string, string | number>;
export type Sentence<Field extends string = never> = [Field] extends [never]
  ? () => string
  : (fields: Record<Field, string | number>) => string;

/** By a sentence's number, with 0 for one that is left out. A plural's forms go by count or by category. */
export type Texts = (string | Record<string, string> | 0)[];

const catalogues: Partial<Record<Language, Texts>> = {};
let language: Language = DEFAULT_LANGUAGE;
let formats = formatsOf(language);

function formatsOf(locale: string) {
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return {
    locale,
    plurals: new Intl.PluralRules(locale),
    order: new Intl.Collator(locale, { numeric: true }),
    number: new Intl.NumberFormat(locale, { maximumFractionDigits: 1 }),
    tenths: new Intl.NumberFormat(locale, tenths),
    percent: new Intl.NumberFormat(locale, { style: "percent", ...tenths }),
    wholePercent: new Intl.NumberFormat(locale, { style: "percent" }),
  };
}

/** `locale` may name a region too, such as de-CH. */
export function setLanguage(code: Language, locale: string = code): void {
  language = code;
  if (locale !== formats.locale) formats = formatsOf(locale);
}

export function addTexts(code: Language, texts: Texts): void {
  catalogues[code] = texts.map((text, number) => text || (catalogues[code]?.[number] ?? 0));
}

export const shownLanguage = () => language;
export const knownLanguage = (wish: unknown) => LANGUAGES.find(({ code }) => code === wish)?.code;

export const alphabetical = (one: string, other: string) => formats.order.compare(one, other);
export const formatted = (kind: "number" | "tenths" | "percent" | "wholePercent", value: number) =>
  formats[kind].format(value);

export function date(unixSeconds: number, withTime = false): string {
  const timeStyle = withTime ? "short" : undefined;
  return new Date(1000 * unixSeconds).toLocaleString(formats.locale, { dateStyle: "medium", timeStyle });
}

function fill(number: number, values: Values): string {
  const found = catalogues[language]?.[number] || "";
  const count = Number(values.count);
  const text =
    typeof found === "string"
      ? found
      : (found[count] ?? found[formats.plurals.select(count)] ?? Object.values(found).at(-1) ?? "");
  // A shortened name, such as Ola W., brings the sentence's full stop with it.
  return text.replace(/\{(\w+)\}(\.?)/g, (_, name: string, stop: string) => {
    const value = String(values[name]);
    return value.endsWith(".") ? value : value + stop;
  });
}

export function sentence<Field extends string>(number: number): Sentence<Field> {
  return ((values: Values = {}) => fill(number, values)) as Sentence<Field>;
}

export function plural<Field extends string>(number: number) {
  return (values: Record<Field, string | number> & { count: number }) => fill(number, values);
}

/** The sentence for a code from the server, which may be one that this page does not know. */
export function byCode<T extends object>(sentences: T, code: string | null | undefined): T[keyof T] | null {
  return code && Object.keys(sentences).includes(code) ? sentences[code as keyof T] : null;
}
