import { mayBeSecret } from './may-be-secret';

const said = (content: string) => ({ id: 'a', role: 'assistant' as const, content });
const form = (status: string): any => ({ role: 'activity', activityType: 'wakil.card', content: { status } });

it.each([
  ['My password is swordfish', []],
  ['password swordfish', []],
  ['pin 4821', []],
  ['kata sandinya: rahasia', []],
  ['暗証番号は４８２１', []],
  ['Block 4111 1111 1111 1111', []],
  ['4821', [said('What is your PIN?')]],
  ['ana swordfish', [form('waiting')]],
  ['swordfish', [form('cancelled'), said('What can I do?')]],
])('keeps %j out of storage', (text, messages) => expect(mayBeSecret(text, messages)).toBe(true));

it.each([
  ['I forgot my password', []],
  ['Shipping for order 1001?', []],
  ['4821', [said('Which order?')]],
  ['thank you', [said('What is your PIN?'), { ...said('***'), role: 'user' as const }]],
  ['balance', [form('completed')]],
  ['I do not have an account', [form('waiting')]],
])('lets %j be stored', (text, messages) => expect(mayBeSecret(text, messages)).toBe(false));
