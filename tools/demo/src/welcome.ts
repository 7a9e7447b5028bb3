import { DEMO_USERS } from './sample-api/customers';

interface Demo {
  url: string;
  sampleUrl: string;
  /** What the invented shop's API wants, for the tutorial. */
  shopKey: string;
  runnerKey: string;
  /** The key, or where to find it. */
  admin: string;
  /** Its first-run link, until there is an account. */
  studioPath?: string;
  model?: string;
}

export function welcome(demo: Demo): string {
  const { url, sampleUrl, shopKey, runnerKey, admin, model, studioPath = '/studio/' } = demo;
  const curl = (path: string, body: object) =>
    `curl -s '${url}${path}' -H 'Authorization: Bearer ${runnerKey}' ` +
    `-H 'Content-Type: application/json' -d '${JSON.stringify(body)}'`;
  const [{ username, password }] = DEMO_USERS;
  return `Wakil is ready at ${url} with the agents shop, shop-ja and bank, from examples/.

Open a page and chat. Log in as ${username} / ${password} when it asks.
  Shop      ${sampleUrl}/
  Japanese  ${sampleUrl}/ja
  Bank      ${sampleUrl}/bank (in Indonesian)
  Studio    ${url}${studioPath}

Things to try:
  1. In the shop, type "Where is my order A1001?", "3 camp lanterns" or "Is return shipping free?"
  2. Press "Get a refund". A1002 is refunded once you confirm its quote, and a rule refuses A1005.
  3. A1004 is large, so it waits for you. Open the studio, which first has you create an account, and
     press Approve under Inbox, Approvals. A few seconds later, the chat says that it has gone through.
  4. Press "Talk to a person", and answer yourself from the studio's Inbox.
  5. In the bank, type "kirim 50rb ke Budi" (send Budi Rp 50,000). "kirim 2 juta" is over the daily limit.

${
  model
    ? `What you type is read by the model ${model}.`
    : "No model is set, so what you type is matched by keywords. Choose one in the studio, under an agent's Settings."
}

Run an action:
  ${curl('/v1/runs', { agentId: 'shop', actionId: 'track_order', args: { order_id: 'A1001' } })}

Search its knowledge:
  ${curl('/v1/knowledge/search', { sources: ['products', 'shop-faq'], query: 'waterproof backpack', topK: 3 })}

To build an agent of your own, follow docs/tutorial.md. It uses these:
  Shop API  ${sampleUrl}/shop/faq
  Shop key  ${shopKey}

API reference  ${url}/openapi.json
Admin key      ${admin}

Ctrl-C stops the demo. Orders and balances start afresh each time.`;
}
