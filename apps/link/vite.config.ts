import { hash } from 'node:crypto';
import { defineConfig, type Plugin } from 'vite';

const STYLE =
  ':root{color-scheme:light dark;background:light-dark(#fff,#17181d);font:15px/1.45 system-ui,sans-serif}' +
  'main{max-width:440px;margin:8vh auto}h1{font-size:20px}h1,p{margin:8px 16px}' +
  'small{display:block;margin-top:8px;overflow-wrap:anywhere}' +
  'output{display:block;margin-top:16px;font:600 32px ui-monospace,monospace}';

const digestOf = (text: string) => `'sha256-${hash('sha256', text, 'base64')}'`;

/** Makes one document that holds its script and style, and the part of a content security policy that allows them. */
const onePage: Plugin = {
  name: 'one-page',
  enforce: 'post',
  generateBundle(_, bundle) {
    const script = bundle['link.js'];
    if (script?.type !== 'chunk') throw new Error('The build made no link.js.');
    delete bundle['link.js'];
    this.emitFile({
      type: 'asset',
      fileName: 'page.html',
      source:
        '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">' +
        `<title>Wakil</title><style>${STYLE}</style><body><script>${script.code}</script></html>`,
    });
    this.emitFile({
      type: 'asset',
      fileName: 'sources.txt',
      source: `script-src ${digestOf(script.code)}; style-src ${digestOf(STYLE)}`,
    });
  },
};

export default defineConfig({
  plugins: [onePage],
  resolve: { tsconfigPaths: true },
  build: { lib: { entry: 'src/main.ts', formats: ['iife'], name: 'wakil', fileName: () => 'link.js' } },
});
