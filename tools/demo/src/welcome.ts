import { DEMO_USERS } from './sample-api/bank';

interface Demo {
  url: string;
  sampleUrl: string;
  runnerKey: string;
  /** The key, or where to find it. */
  admin: string;
  /** Its first-run link, until there is an account. */
  studioPath?: string;
  model?: string;
}

export function welcome({ url, sampleUrl, runnerKey, admin, model, studioPath = '/studio/' }: Demo): string {
  const curl = (path: string, body: object) =>
    `curl -s '${url}${path}' -H 'Authorization: Bearer ${runnerKey}' ` +
    `-H 'Content-Type: application/json' -d '${JSON.stringify(body)}'`;
  const [{ username, password }] = DEMO_USERS;
  return `Wakil is ready at ${url} with the agents shop and bank, from examples/.

Open a page and chat:
  Shop  ${sampleUrl}/
  Bank  ${sampleUrl}/bank (log in as ${username} / ${password})
${
  model
    ? `What you type goes to the assistant, on the model ${model}.`
    : "Until an agent has a model, what you type is searched for. Choose one in the studio, under the agent's Settings."
}

See how they are made, in the studio:
  ${url}${studioPath}

Run an action:
  ${curl('/v1/runs', { agentId: 'shop', actionId: 'track_order', args: { order_id: 'A1001' } })}

Search its knowledge:
  ${curl('/v1/knowledge/search', { sources: ['products', 'shop-faq'], query: 'waterproof backpack', topK: 3 })}

API reference  ${url}/openapi.json
Sample API     ${sampleUrl}/shop/products
Admin key      ${admin}

Ctrl-C stops the demo.`;
}
