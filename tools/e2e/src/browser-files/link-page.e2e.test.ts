import { hash } from 'node:crypto';

it("serves an MCP link's page under a policy that allows its own script and style, and nothing else", async () => {
  const reply = await fetch(`${process.env.E2E_URL}/mcp/links/page`);
  const [, style, script] = /<style>(.*?)<\/style><body><script>(.*)<\/script>/s.exec(await reply.text())!;
  const digestOf = (text: string) => `'sha256-${hash('sha256', text, 'base64')}'`;
  expect(Object.fromEntries(reply.headers)).toMatchObject({
    'content-type': 'text/html; charset=utf-8',
    'cache-control': 'no-cache',
    'referrer-policy': 'no-referrer',
    'content-security-policy': `default-src 'none'; script-src ${digestOf(script)}; style-src ${digestOf(style)}; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`,
  });
});
