import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const STYLE =
  ':root{color-scheme:light dark;background:light-dark(#fff,#17181d);font:15px/1.45 system-ui,sans-serif}' +
  'main{max-width:440px;margin:8vh auto}h1{font-size:20px}h1,p{margin:8px 16px}' +
  'output{display:block;margin-top:16px;font:600 32px ui-monospace,monospace}';

const digestOf = (text: string) => `'sha256-${hash('sha256', text, 'base64')}'`;

/** One document for every link. It loads nothing, calls only Wakil, and cannot be framed. */
export function readLinkPage(): { headers: Record<string, string>; html: string } {
  const script = readFileSync(createRequire(import.meta.url).resolve('#link'), 'utf8');
  return {
    headers: {
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': `default-src 'none'; script-src ${digestOf(script)}; style-src ${digestOf(STYLE)}; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`,
      'referrer-policy': 'no-referrer',
      'cache-control': 'no-cache',
    },
    html:
      '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">' +
      `<title>Wakil</title><style>${STYLE}</style><body><script>${script}</script></html>`,
  };
}
