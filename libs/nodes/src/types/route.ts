import { defineNodeType } from '../definition/node-type';

export const route = defineNodeType({
  type: 'route',
  display: { order: 25, icon: 'signpost', colour: 'indigo' },
  decides: true,
  fields: {
    input: { kind: 'template', purpose: 'input' },
    routes: {
      kind: 'list',
      itemName: 'Route',
      max: 100,
      fields: {
        label: {
          kind: 'plain',
          maxLength: 200,
          optional: true,
          description: 'What it is for, in a few words',
        },
        examples: { kind: 'phrases', max: 100, description: 'What visitors write who want this' },
        takes: {
          kind: 'questions',
          optional: true,
          description: 'Later questions that are not asked if the text answers them',
        },
        next: { kind: 'branch', ifUnset: 'end' },
      },
    },
    onOther: { kind: 'branch', ifUnset: 'back', description: 'For a text that is like none of them' },
  },
  routes: ({ routes }) => routes,
  async enter({ input, routes, onOther }, turn) {
    const text = turn.fillInput(input);
    const taken = routes[(await turn.route(text, routes)) ?? -1];
    turn.mention(text, taken?.takes ?? []);
    if (taken) return taken.next ? { to: taken.next } : 'end';
    if (!onOther) {
      turn.unanswered = text;
      turn.notify('notUnderstood');
    }
    return { branch: 'onOther' };
  },
});
