import { type Plugin, runnerImport } from 'vite';

type Catalogues = Record<string, { widget: Record<string, string> }>;

const SEPARATOR = '|';

function packed(texts: string[]): string {
  const unfit = texts.find((text) => text.includes(SEPARATOR));
  if (unfit) throw new Error(`A phrase of the widget cannot hold "${SEPARATOR}": ${unfit}`);
  return JSON.stringify(texts.join(SEPARATOR));
}

/** Gives the widget the same WIDGET_PHRASES, with each key written once and not once for each language. */
export const packedPhrases: Plugin = {
  name: 'packed-phrases',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith('/phrases/src/browser.ts')) return undefined;
    const { module: catalogues } = await runnerImport<Catalogues>(id.replace(/browser\.ts$/, 'listed.ts'));
    const keys = Object.keys(catalogues.en?.widget ?? {});
    const languages = Object.entries(catalogues).map(
      ([language, { widget }]) => `${language}: unpack(${packed(keys.map((key) => widget[key] ?? ''))})`,
    );
    return `
      const unpack = (texts) => Object.fromEntries(
        ${packed(keys)}.split('${SEPARATOR}').map((key, index) => [key, texts.split('${SEPARATOR}')[index]]));
      export const WIDGET_PHRASES = { ${languages.join(', ')} };`;
  },
};
