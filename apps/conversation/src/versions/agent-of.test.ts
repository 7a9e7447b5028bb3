import { newState } from '../state/state';
import { agentOf } from './agent-of';

it("leaves nothing of a deleted agent's conversation to a new agent of that id", async () => {
  const replica: any = {
    published: () => ({ version: 3, since: 3 }),
    version: async (_, version) => ({ agent: { name: `Version ${version}` } }),
  };
  const old = {
    at: 'q',
    turns: [[{ role: 'user', text: 'Mine' }]],
    variables: { 'q.text': 'Mine' },
    length: 2,
  };
  const conversation: any = { agentId: 'shop', agentVersion: 2, state: { ...newState(), ...old } };
  expect(await agentOf(conversation, {} as any, replica)).toEqual({ name: 'Version 3' });
  expect(conversation.state).toEqual({ ...newState(), length: 2 });
});
