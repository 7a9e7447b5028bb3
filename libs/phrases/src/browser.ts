/// <reference types="vite/client" />
// For the small bundles. Vite takes only the named export from each catalogue, and leaves out the rest.
import type { Catalogue, Language } from './languages';

const byLanguage = <Part>(files: Record<string, Part>) =>
  Object.fromEntries(
    Object.entries(files).map(([file, part]) => [file.slice('./catalogues/'.length, -'.ts'.length), part]),
  ) as Record<Language, Part>;

export type WidgetPhrases = Catalogue['widget'];

export const WIDGET_PHRASES = byLanguage(
  import.meta.glob<WidgetPhrases>('./catalogues/*.ts', { import: 'widget', eager: true }),
);

export const LINK_PHRASES = /* @__PURE__ */ byLanguage(
  import.meta.glob<Catalogue['link']>('./catalogues/*.ts', { import: 'link', eager: true }),
);
