import {
  Client as McpClient,
  type OAuthClientProvider,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import { type Client, nobody } from './client';

export type Era = 'current' | '2025';

interface Abilities {
  era?: Era;
  /** The modes that it declares, and the person who answers. */
  elicitation?: object;
  person?: (question: any) => any;
  /** In place of the token. */
  authProvider?: OAuthClientProvider;
}

/** The official client, connected to an agent. */
export async function connect(agentId: string, { url, token }: Client, abilities: Abilities = {}) {
  const { era = 'current', elicitation, person, authProvider } = abilities;
  const client = new McpClient(
    { name: 'tests', version: '1' },
    {
      capabilities: elicitation ? { elicitation } : {},
      versionNegotiation: { mode: era === 'current' ? { pin: '2026-07-28' } : 'legacy' },
    },
  );
  if (person) client.setRequestHandler('elicitation/create', ({ params }) => person(params));
  await client.connect(
    new StreamableHTTPClientTransport(
      new URL(`/mcp/${agentId}`, url),
      authProvider ? { authProvider } : { requestInit: { headers: { authorization: `Bearer ${token}` } } },
    ),
  );
  return {
    tools: async () => (await client.listTools()).tools,
    async call(name: string, args: Record<string, unknown> = {}) {
      const result: any = await client.callTool({ name, arguments: args });
      const text: string = result.content.map(({ text }) => text).join('\n');
      return {
        isError: result.isError,
        text,
        whole: JSON.stringify(result),
        run: result._meta?.['wakil/run'],
      };
    },
  };
}

/** What a link's page does. */
export function pageOf(url: string) {
  const link = new URL(url).hash.slice(1);
  const visit = (answer = {}) => nobody.call('POST', '/mcp/links/run', { link, ...answer });
  const card = async () => (await visit()).body.card;
  return {
    url,
    visit,
    card,
    decide: async (approved: boolean) =>
      (await visit({ approved, interruptId: (await card())?.interruptId })).body.card,
    submit: (form: string, args: object) => nobody.call('POST', '/v1/sessions/links', { link, form, args }),
  };
}
