import {
  usersOfAction,
  usersOfArg,
  usersOfContext,
  usersOfContextField,
  usersOfHost,
  usersOfLookup,
  usersOfNode,
} from './dependents';

const http = (id: string, url: string, more = {}) => ({
  id,
  type: 'http',
  name: id,
  request: { url },
  ...more,
});
const login: any = http('login', 'https://id.example/', { saveToContext: { token: '$.token' } });
const order: any = http('order', 'https://shop.example/{{args.id}}?t=<token>', { private: true });
const refund: any = http('refund', 'https://shop.example.org/{{args.id_card}}', {
  lookups: { bought: { action: 'order', args: { id: '1' } } },
  rules: [{ require: 'bought.total > 0' }],
  confirm: { title: 'What you bought' },
  settle: { action: 'order' },
});
const ship: any = http('ship', 'https://post.example/', {
  rules: [{ require: 'args.items.all(item, item.weight < 5)' }],
  confirm: { title: 'To {{ args.to.city }}' },
});
const shipping: any = {
  flow: { nodes: [{ id: 'send', type: 'action', action: 'ship', args: { to: { city: 'Solo' } } }] },
};
const flow: any = {
  start: 'ask',
  nodes: [
    { id: 'ask', type: 'question', next: 'look' },
    { id: 'look', type: 'action', action: 'order', args: { id: '{{ask.text}}' } },
    { id: 'help', type: 'assistant', actions: ['order'] },
  ],
};
const agent: any = { actions: [login, order, refund], context: { loginAction: 'login' }, flow };
const identity = { claims: { token: '$.token' } };
const bySite: any = { actions: [order], context: { identity } };

it.each([
  [
    'an action',
    usersOfAction(agent, order),
    ['flow.nodes[look]', 'flow.nodes[help]', 'actions[refund].lookups.bought', 'actions[refund].settle'],
  ],
  ['the login', usersOfAction(agent, login), ['context.loginAction', 'actions[order].request']],
  ['an action that nothing uses', usersOfAction(agent, refund), []],
  [
    'an argument',
    usersOfArg(agent, order, 'id'),
    ['actions[order].request', 'flow.nodes[look]', 'actions[refund].lookups.bought'],
  ],
  ['an argument whose name begins another', usersOfArg(agent, refund, 'id'), []],
  [
    'a member of an argument',
    usersOfArg(shipping, ship, 'to.city'),
    ['actions[ship].confirm', 'flow.nodes[send]'],
  ],
  ["a member of a list's items", usersOfArg(shipping, ship, 'items.weight'), ['actions[ship].rules']],
  ['a member that nothing uses', usersOfArg(shipping, ship, 'to.street'), []],
  ['a lookup', usersOfLookup(refund, 'bought'), ['actions[refund].rules']],
  ['a context field', usersOfContextField(agent, 'token'), ['actions[order].request']],
  ['the context', usersOfContext(agent, undefined), ['actions[order]']],
  ['the only login that gives a field', usersOfContext(bySite, {}), ['actions[order].request']],
  [
    'one of two logins that give it',
    usersOfContext({ ...agent, context: { ...agent.context, identity } }, agent.context),
    [],
  ],
  ['a node', usersOfNode(flow, 'ask'), ['flow.nodes[look]']],
  ['a host', usersOfHost(agent, 'shop.example'), ['actions[order]']],
])('finds what uses %s', (_, found, places) => expect(found).toEqual(places));
