// Turns with a real database, and with no HTTP, no AG-UI and nobody listening.
import { Problem } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { openEmptyDatabase } from '@wakil/database/testing';
import { VisitorLimits } from '@wakil/limits';
import { Outbox } from '@wakil/messaging';
import { Sealer } from '@wakil/sealing';
import { randomUUID } from 'node:crypto';
import { conversationService } from '../index';
import { ConversationStore } from '../storage/conversation-store';
import { ConversationRow } from '../storage/conversation.entity';
import { ConversationLeases } from '../storage/leases';
import { MessageRow } from '../storage/message.entity';
import { RatingStore } from '../storage/rating-store';
import { RatingRow } from '../storage/rating.entity';
import { threadKeyOf } from '../storage/thread-key';
import { ask, CONFIRMING, tell } from '../testing/chat';
import { Surroundings } from '../testing/surroundings';
import { Threads } from './threads';
import { Turns } from './turns';

const around = new Surroundings().publish([
  ask('menu', 'What now?', 'pay', { choices: [{ label: 'Pay' }] }),
  { id: 'pay', type: 'action', action: 'pay', args: { amount: 5 }, next: 'done' },
  tell('done', 'Paid, as {{pay.result.id}}'),
]);
let server, store, turns, threads, participant, threadId;

beforeAll(async () => {
  server = await openEmptyDatabase();
  const { name, entities, migrations } = conversationService;
  const db = await Database.open(server, { schema: name, entities, migrations });
  const outbox = new Outbox(name, db, { addRelay() {} } as any);
  const [conversations, messages]: any[] = [ConversationRow, MessageRow].map((row) =>
    db.manager.getRepository(row),
  );
  store = new ConversationStore(
    conversations,
    messages,
    db,
    outbox,
    new Sealer('k'.repeat(32)),
    new ConversationLeases(db),
  );
  const { participants, replica, settings, calls, transport } = around;
  const limits = new VisitorLimits(db, settings);
  turns = new Turns(around.turnTakerOn(store), participants, store, replica, limits, db, settings);
  threads = new Threads(
    store,
    new RatingStore(db.manager.getRepository(RatingRow), outbox, new Sealer('k'.repeat(32))),
    replica,
    calls,
    transport,
  );
  participant = await around.visitor();
});
beforeEach(() => void (threadId = randomUUID()));
afterAll(() => server.close());

const start = (input, listener?) => turns.start({ participant, threadId, input, listener });
const take = async (input, listener?) => (await start(input, listener)).finished;
const saying = (text: string) => ({ kind: 'message', message: { id: randomUUID(), text } });
const stored = async () => (await threads.read(participant, threadId)).messages;

it('gives neutral messages for each input, and commits the same', async () => {
  const opened = await take({ kind: 'start' });
  expect(opened.messages).toMatchObject([
    { kind: 'text', from: 'agent', text: 'What now?' },
    { kind: 'choices', labels: ['Pay'] },
  ]);

  around.runs.push(CONFIRMING);
  const asked = await take(saying('Pay'));
  expect(asked.messages).toMatchObject([{ kind: 'card', card: { name: 'Pay', waitingFor: 'confirmation' } }]);

  around.runs.push({ revision: 2, result: { id: 'P-1' } });
  const paid = await take({ kind: 'cardAnswer', answer: 'yes', waitId: asked.card.interruptId });
  expect(paid.messages).toMatchObject([
    { kind: 'receipt', id: asked.messages[0].id, card: { status: 'completed' } },
    { kind: 'text', text: 'Paid, as P-1' },
  ]);
  expect(paid.state).toMatchObject({ ended: true });

  const said = expect.objectContaining({ from: 'visitor', text: 'Pay' });
  expect(await stored()).toEqual([...opened.messages, said, ...paid.messages]);
});

it.each([
  [' \n', 'invalid_request'],
  ['a'.repeat(8001), 'request_too_large'],
])('refuses a message that is empty or too long, whatever its channel (%#)', async (text, code) => {
  await expect(start(saying(text))).rejects.toMatchObject({ code });
});

it('finishes a turn that nobody waits for', async () => {
  await start({ kind: 'start' });
  await turns.onModuleDestroy();
  expect(await stored()).toMatchObject([{ text: 'What now?' }, { kind: 'choices' }]);
});

it('tells a listener of each piece and each message as it comes', async () => {
  const told: string[] = [];
  const listener = {
    isBehind: () => false,
    onStart: () => told.push('start'),
    onPiece: (_message, piece) => told.push(piece),
    onMessage: ({ kind }) => told.push(kind),
  };
  await take({ kind: 'start' }, listener);
  expect(told).toEqual(['start', 'What now?', 'text', 'choices']);
});

it('lets the conversation go when a turn fails, as it was last stored', async () => {
  await take({ kind: 'start' });
  around.runs.push(new Problem('unavailable', 'The action service is down.'));
  await expect(take(saying('Pay'))).rejects.toMatchObject({ code: 'unavailable' });
  const found = await store.find(threadKeyOf(participant, threadId));
  expect(found).toMatchObject({ busy: false, state: { at: 'pay', run: { actionId: 'pay' } } });
});

it('leases a conversation with its own fields and no others', async () => {
  const leased = await store.claim(threadKeyOf(participant, threadId), { agentId: 'bank', agentVersion: 1 });
  expect(Object.keys(leased).sort().join()).toBe(
    'agentId,agentVersion,handoff,id,lease,revision,sessionId,state,stay',
  );
});

it('gives the lease to those who wait for it in the order in which they came', async () => {
  const claim = () => store.claim(threadKeyOf(participant, threadId), { agentId: 'bank', agentVersion: 1 });
  const first = await claim();
  const order: number[] = [];
  const waiting = [0, 1, 2].map(async (place) => {
    const leased = await claim();
    order.push(place);
    await store.release(leased);
  });
  // The last comes just as the lease is free, while the others rest between two tries.
  await store.release(first);
  await store.release(await claim().finally(() => order.push(3)));
  await Promise.all(waiting);
  expect(order).toEqual([0, 1, 2, 3]);
});
