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

it.each([
  [
    'when',
    String.raw`a.text == 'it\'s a.text' && -a.value < 5 && b.a.x == 'y'`,
    String.raw`z.text == 'it\'s a.text' && -z.value < 5 && b.a.x == 'y'`,
  ],
  ['when', 'b.value-a.value > 0', 'b.value-z.value > 0'],
  ['when', 'b.result.all(a, a.ok)', 'b.result.all(a, a.ok)'],
  [
    'text',
    '{% if a.value > 1 %}a.value {{ a.value | number }}{% endif %}',
    '{% if z.value > 1 %}a.value {{ z.value | number }}{% endif %}',
  ],
  [
    'text',
    '{% for a in b.result %}{{ a.name }}{% endfor %}',
    '{% for a in b.result %}{{ a.name }}{% endfor %}',
  ],
  [
    'text',
    '{% for a in a.result %}{{ a.name }}{% endfor %}',
    '{% for z in z.result %}{{ z.name }}{% endfor %}',
  ],
])('renames a node in the %s %s', (field, before, after) => {
  const nodes: any = [{ id: 'n', type: field === 'when' ? 'condition' : 'message', [field]: before }];
  expect(renameNode({ start: 'n', nodes }, 'a', 'z').nodes[0]).toHaveProperty(field, after);
});

it('renames a node in a list, a bound and what a route takes', () => {
  const flowWith = (id: string): any => ({
    start: id,
    nodes: [
      { id: 'pick', type: 'question', choicesFrom: { list: `${id}.result | reverse`, label: '{{item.a}}' } },
      { id: 'sum', type: 'question', expects: 'number', min: 1, max: `{{${id}.value}}` },
      { id: 'go', type: 'route', input: 'a', routes: [{ examples: ['a.text'], takes: [id], next: id }] },
    ],
  });
  expect(renameNode(flowWith('a'), 'a', 'z')).toEqual(flowWith('z'));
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

it('links a new node from the first route that leads nowhere', () => {
  const routes = [{ examples: ['a'], next: 'go' }, { examples: ['b'] }, { examples: ['c'] }];
  const { nodes }: any = addNode(
    { start: 'go', nodes: [{ id: 'go', type: 'route', input: 'a', routes }] },
    'end',
    'go',
  );
  expect(nodes[0].routes.map(({ next }) => next)).toEqual(['go', 'end', undefined]);
});

it('lays a loop out from its start downwards', () => {
  const [ask, find, say] = tidy(flow).nodes.map(({ position }) => position!.y);
  expect(ask < find && find < say).toBe(true);
});
