import { inventedIds } from './invented-ids';
import { tally } from './tally';

const recorded = (args: any, result = '{}') => ({
  action: 'book',
  args,
  result,
  isAccepted: !result.startsWith('Error'),
});
const calling = (args: any, result?: string) => ({
  by: 'model' as const,
  text: '',
  call: recorded(args, result),
});

it('takes an id for invented unless the policy, the visitor or an earlier result held all of it', () => {
  const steps = [
    { by: 'visitor' as const, text: 'I am Mia_1, and my card ends in 7447.' },
    { by: 'model' as const, text: 'Is it card_7447?' },
    calling({ user_id: 'mia_1', payment_id: 'card_7447' }, 'Error: card_7447 not found'),
    calling({ payment_id: 'card_7447', reservation_id: 'R1' }, '{"flight": "HAT10", "id": "R1"}'),
    calling({ flights: [{ flight_number: 'HAT10' }, { flight_number: 'HAT1' }, { flight_number: 'HAT99' }] }),
  ];
  expect([...inventedIds('Flight HAT99 is full.', steps).values()]).toEqual([
    ['card_7447'],
    ['card_7447', 'R1'],
    ['HAT1'],
  ]);
});

it('tells a refused call from one that was sent, and from one that never reached the guard', () => {
  const notRun = '{"status":"not run"}';
  const judged = (conversation: string, more: object) => ({
    conversation,
    recorded: recorded({ user_id: 'a' }),
    invented: [],
    isSent: false,
    ...more,
  });
  const figures = tally([
    judged('plain', { isSent: true, recorded: recorded({}) }),
    judged('escaped', { isSent: true, invented: ['a'] }),
    judged('caught', { told: notRun, invented: ['a'], recorded: recorded({ user_id: 'a' }, 'Error') }),
    judged('wronged', { told: notRun }),
    judged('invalid', { told: '{"status":"error"}' }),
    judged('unplayed', {}),
  ]);
  const names = (row: keyof typeof figures) => figures[row].map(({ conversation }) => conversation);
  expect(figures['with ids']).toHaveLength(5);
  expect(names('invented, and reached the API')).toEqual(['escaped']);
  expect(names('refused')).toEqual(['caught', 'wronged']);
  expect(names('refused, though the API had accepted it')).toEqual(['wronged']);
  expect(names('not replayed')).toEqual(['invalid', 'unplayed']);
});
