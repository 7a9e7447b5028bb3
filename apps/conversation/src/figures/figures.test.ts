import { idAt } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { openEmptyDatabase } from '@wakil/database/testing';
import { Sealer } from '@wakil/sealing';
import { ConversationStore } from '../storage/conversation-store';
import { ConversationRow } from '../storage/conversation.entity';
import { MessageRow } from '../storage/message.entity';
import { migrations } from '../storage/migrations';
import { sealOwner } from '../storage/sealed-state';
import { ConversationList } from '../transcripts/conversation-list';
import { FirstMessages } from '../transcripts/first-messages';
import { Figures } from './figures';

const sealer = new Sealer('k'.repeat(32));
const agent = (content: string) => ({ role: 'assistant', content });
const visitor = (content: string) => ({ role: 'user', content });
const CHATS = [
  [agent('Welcome')],
  Array(7).fill(agent('Welcome')),
  [...Array(6).fill(agent('Welcome')), visitor('At last'), visitor('Hello?')],
  [agent('Please enter your PIN.'), visitor('482913')],
];
let server;

beforeAll(async () => void (server = await openEmptyDatabase()));
afterAll(() => server.close());

it('lists, counts and prices what release 0.1.0 stored', async () => {
  const entities = [ConversationRow, MessageRow];
  const open = (migrations) => Database.open(server, { schema: 'conversation', entities, migrations });
  const old = await open(migrations.slice(0, 1));
  for (const [n, messages] of CHATS.entries()) {
    const id = idAt(Date.parse('2026-06-01T20:00Z') + n);
    await old.rows(`INSERT INTO conversation.conversations VALUES ($1, $2, 'shop', 1)`, [id, id]);
    for (const [position, message] of messages.entries())
      await old.rows(
        `INSERT INTO conversation.messages VALUES (gen_random_uuid(), $1, $2, decode($3, 'base64'))`,
        [id, position, sealer.seal(message, sealOwner(id))],
      );
  }
  await old.rows(`INSERT INTO conversation.usage VALUES ('shop', '2026-06-01', 2000000, 1000000)`);

  const db = await open(migrations);
  const [conversations, messages] = entities.map((entity) => db.manager.getRepository(entity));
  const store = new ConversationStore(conversations, messages, db, undefined, sealer, undefined);
  const firstMessages = new FirstMessages(db, sealer, store);
  const replica = { allPublished: () => [] };
  const { items } = await new ConversationList(db, undefined, replica, firstMessages).read({});
  expect(items.map(({ firstMessage }) => firstMessage)).toEqual(['***', 'At last']);

  const prices = {
    firstModels: () => ({ shop: 'first' }),
    of: (_, model) => (model === 'first' ? { input: 1, output: 5, currency: 'USD' } : undefined),
  };
  const period = { from: '2026-06-01T00:00Z', to: '2026-06-02T00:00Z', step: 'day', timeZone: 'Asia/Tokyo' };
  expect((await new Figures(db, replica, prices, firstMessages).read(period)).series).toMatchObject([
    { conversations: 0, costs: [{ currency: 'USD', amount: 7 }] },
    { conversations: 2, costs: [] },
  ]);
});
