import { Sealer } from '@wakil/sealing';
import { openState, sealOwner, sealState } from './sealed-state';

it('reads and writes a state under the names of its released format', () => {
  const sealer = new Sealer('k'.repeat(32));
  const released = {
    variables: {},
    turns: [],
    length: 1,
    heard: ['digest'],
    retell: { at: 'fee', asked: 1 },
  };
  const state = openState(sealer, 'id', Buffer.from(sealer.seal(released, sealOwner('id')), 'base64'));
  expect(state).toMatchObject({ messageDigests: ['digest'], repeatFrom: { at: 'fee' } });
  expect(sealer.open(Buffer.from(sealState(sealer, 'id', state), 'base64'), sealOwner('id'))).toEqual(
    released,
  );
});
