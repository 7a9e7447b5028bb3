import { publish, unique, useUpstream } from '@wakil/e2e';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { useBrowser } from '../browser';
import { Chat } from '../chat';

export interface PageParts {
  /** The page up to the widget's tag. */
  before?: string;
  /** More attributes of the tag. */
  tag?: string;
  headers?: Record<string, string>;
  wakil?: string;
}

/** Says back whatever it is told. */
export const ECHO = {
  start: 'hello',
  nodes: [
    { id: 'hello', type: 'message', text: 'Hello.', next: 'ask' },
    { id: 'ask', type: 'question', next: 'echo' },
    { id: 'echo', type: 'message', text: 'Heard {{ask.text}}', next: 'ask' },
  ],
};

/** An agent with a choice for each action, which says what came of it. Anything else is said back. */
export function offering(actions: any[], args: Record<string, object> = {}) {
  const nodes = actions.flatMap(({ id }) => [
    { id, type: 'action', action: id, args: args[id], next: `${id}_ok`, onError: `${id}_bad` },
    { id: `${id}_ok`, type: 'message', text: `Result {{${id}.result}}`, next: 'ask' },
    { id: `${id}_bad`, type: 'message', text: `Error {{${id}.errorCode}}`, next: 'ask' },
  ]);
  const choices = actions.map(({ id }) => ({ label: id, next: id }));
  const [hello, , echo] = ECHO.nodes;
  const ask = { id: 'ask', type: 'question', choices, onOther: 'echo' };
  return { actions, flow: { start: 'hello', nodes: [hello, ask, echo, ...nodes] } };
}

/** A company's web site and its API, on another origin than Wakil's. Call it outside any test. */
export function useSite(api = useUpstream()) {
  const browser = useBrowser();
  const embedded = { name: 'Helper', allowedOrigins: [api.origin], embed: { published: true } };

  /** Returns the address of a new page with the agent's widget. */
  const pageFor = (
    agentId: string,
    { before = '', tag = '', headers, wakil = process.env.E2E_URL }: PageParts = {},
  ) =>
    api.on(`/${unique('page')}`, (_, response) =>
      response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...headers }).end(
        `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Site</title>
        <main><h1>Site</h1>${before}</main><script src="${wakil}/widget.js" data-agent="${agentId}" ${tag} async></script>`,
      ),
    );

  async function load(agentId: string, parts?: PageParts, options?: BrowserContextOptions): Promise<Page> {
    const page = await browser.newPage(options);
    await page.goto(pageFor(agentId, parts));
    return page;
  }

  return {
    api,
    browser,
    embedded,
    pageFor,
    load,
    publish: (agent: object) => publish({ ...embedded, ...agent }),
    chatWith: async (...args: Parameters<typeof load>) => new Chat(await load(...args)).open(),
  };
}
