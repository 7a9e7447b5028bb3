// The page in the login's pop-up. A provider's Cross-Origin-Opener-Policy can cut the pop-up off from its opener, so it
// takes the ticket before it leaves, keeps it in Wakil's own storage, and finishes the login by itself on its return.
import { LANGUAGES, serverPhrases } from '@wakil/phrases';
import type { FastifyReply } from 'fastify';
import { hash } from 'node:crypto';

const PHRASES = Object.fromEntries(LANGUAGES.map((language) => [language, serverPhrases(language).popUp]));

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
main { max-width: 400px; margin: 20vh auto; padding: 0 16px }
h1 { font-size: 20px }
output { font: 600 32px ui-monospace, monospace }`;

const SCRIPT = String.raw`
const PHRASES = ${JSON.stringify(PHRASES)};
const PREFIX = 'wakil:oauth:';
const KEPT_MS = 600000;
const keyOf = (url) => PREFIX + new URL(url).searchParams.get('state');
let language = navigator.language.slice(0, 2);

function say(phrase, detail = '', code = '') {
  document.documentElement.lang = Object.hasOwn(PHRASES, language) ? language : 'en';
  const phrases = PHRASES[document.documentElement.lang];
  document.title = phrases.title;
  for (const [tag, text] of [['h1', phrases.title], ['p', phrases[phrase]], ['small', detail], ['output', code]])
    document.querySelector(tag).textContent = text;
}

function leave({ source, origin, data }) {
  if (source !== opener || !/^https?:\/\//.test(data?.url)) return;
  language = data.language;
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX) && JSON.parse(localStorage[key]).until < Date.now()) localStorage.removeItem(key);
    const kept = { ticket: data.ticket, opener: origin, language, until: Date.now() + KEPT_MS };
    localStorage.setItem(keyOf(data.url), JSON.stringify(kept));
    location.replace(data.url);
  } catch {
    say('noStorage');
  }
}

function start() {
  if (!opener)
    return say('notBegunHere', 'The site may need Cross-Origin-Opener-Policy: same-origin-allow-popups.');
  say('wait');
  addEventListener('message', leave);
  opener.postMessage('wakil:ready', '*');
}

async function finish() {
  const url = location.href;
  history.replaceState(null, '', location.pathname);
  const kept = JSON.parse(localStorage.getItem(keyOf(url)));
  if (!kept) return say('notBegunHere');
  localStorage.removeItem(keyOf(url));
  language = kept.language;
  say('wait');
  const reply = await fetch('/v1/sessions/oauth/finish', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ ticket: kept.ticket, opener: kept.opener, url }),
  });
  const { code, detail, reason } = await reply.json();
  if (reply.ok && code) return say('typeCode', '', code.replace(/\d{4}(?=\d)/g, '$& '));
  say(reply.ok ? 'done' : 'notDone', detail);
  if (reply.ok || reason?.code === 'oauth.refused') close();
}

if (location.pathname.endsWith('/oauth/start')) start();
else finish().catch(() => say('notDone'));`;

const PAGE =
  '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">' +
  `<title>Wakil</title><style>${STYLE}</style><main><h1></h1><p role="status"></p><small lang="en"></small><output></output></main>` +
  `<script>${SCRIPT}</script></html>`;

const digestOf = (text: string) => `'sha256-${hash('sha256', text, 'base64')}'`;

const HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy':
    `default-src 'none'; script-src ${digestOf(SCRIPT)}; style-src ${digestOf(STYLE)}; connect-src 'self'; ` +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'referrer-policy': 'no-referrer',
  'cache-control': 'no-store',
};

export async function sendPopUpPage(reply: FastifyReply): Promise<void> {
  await reply.headers(HEADERS).send(PAGE);
}
