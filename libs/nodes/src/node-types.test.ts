import { NODE_TYPES } from './node-types';

/** A type's branches, those in its lists' items too. */
const branchesIn = (fields) =>
  Object.values<any>(fields).flatMap((field) =>
    field.kind === 'list' ? branchesIn(field.fields) : field.kind === 'branch' ? [field] : [],
  );

describe.each<any>(Object.values(NODE_TYPES))('the node type $type', ({ fields }) => {
  // The studio links a new node to it.
  it('names its main branch `next`, if it has any and they are not all in a list', () => {
    const hasOnlyListed = !!fields.routes;
    expect(fields.next?.kind === 'branch').toBe(branchesIn(fields).length > 0 && !hasOnlyListed);
  });

  // Publishing counts on them in the nodes that follow `next`.
  it("gives all of `next`'s outputs on each branch that falls back to it", () => {
    const lacking = branchesIn(fields)
      .filter(({ ifUnset }) => ifUnset === 'next')
      .flatMap(({ outputs = [] }) => (fields.next.outputs ?? []).filter((name) => !outputs.includes(name)));
    // A choice beside a list must have its own `next`, and so never falls back where there is an item.
    expect(lacking.filter((name) => name !== 'item')).toEqual([]);
  });
});
