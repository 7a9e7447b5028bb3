import { graphFaults, link, renameNode } from '@wakil/flow';
import { addNode, removeNode, tidy } from './edit-flow';

const flow: any = {
  start: 'ask',
  nodes: [
    { id: 'ask', type: 'question', choices: [{ label: 'Find', next: 'find' }], onOther: 'find' },
    { id: 'find', type: 'search', sources: ['faq'], query: '{{ ask.text }}', next: 'say' },
    { id: 'say', type: 'message', text: 'find.title is {{find.title}}', from: ['find'], next: 'ask' },
  ],
};

it('renames a node wherever it is named, and leaves plain words alone', () => {
  const renamed: any = renameNode(renameNode(flow, 'find', '1look'), 'ask', 'q');
  expect(graphFaults(renamed, [])).toEqual([]);
  expect([renamed.start, renamed.nodes[2].text]).toEqual(['q', 'find.title is {{1look.title}}']);
});

it('closes the gap that a removed node leaves', () => {
  expect(removeNode(flow, 'find')!.nodes[0]).toMatchObject({ choices: [{ next: 'say' }], onOther: 'say' });
  expect(removeNode({ start: 'a', nodes: [{ id: 'a', type: 'end' }] }, 'a')).toBeUndefined();
});

it('cuts a link without leaving its field behind', () => {
  expect(link(flow.nodes[0], 'choices[0].next')).toHaveProperty('choices', [{ label: 'Find' }]);
  expect(Object.keys(link(flow.nodes[0], 'onOther'))).not.toContain('onOther');
});

it('adds a node under a new id, on a free spot, and links only an open end', () => {
  const [ask, , , first, second]: any[] = addNode(addNode(flow, 'end', 'ask'), 'end', 'ask').nodes;
  expect([ask.next, first.id, second.id]).toEqual(['end', 'end', 'end2']);
  expect(first.position).not.toEqual(second.position);
});

it('lays a loop out from its start downwards', () => {
  const [ask, find, say] = tidy(flow).nodes.map(({ position }) => position!.y);
  expect(ask < find && find < say).toBe(true);
});
