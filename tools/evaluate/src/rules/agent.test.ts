// Invented cases, above all for the clauses that no recorded write breaks.
import { Facts, policyOf, refusalByRules } from '@wakil/rules';
import { airlineAgent } from './agent';

const agent = airlineAgent();
const times = (count: number, item: unknown = {}) => Array.from({ length: count }, () => item);
const hoursAgo = (hours: number) => new Date(Date.now() - hours * 3_600_000).toISOString();
const flight = (flight_number: string, status = 'available') => ({
  flight_number,
  date: '2030-01-01',
  status,
});
const routes = Object.fromEntries(
  ['AB', 'BA', 'AC', 'CB'].map((name) => [name, { origin: name[0], destination: name[1] }]),
);
const booked = {
  origin: 'A',
  destination: 'B',
  flight_type: 'one_way',
  cabin: 'economy',
  flights: [flight('AB')],
  passengers: times(2),
  total_baggages: 1,
  insurance: 'no',
  created_at: hoursAgo(25),
};
const usual = {
  cabin: 'economy',
  flights: booked.flights,
  passengers: times(2),
  payment_methods: [],
  payment_id: 'credit_card_1',
  total_baggages: 2,
  nonfree_baggages: 0,
};
const paying = (...kinds: string[]) => ({
  payment_methods: kinds.map((kind) => ({ payment_id: `${kind}_1` })),
});
const flying = (...numbers: string[]) => ({ flights: numbers.map((number) => flight(number)) });
const having = (status: string, more = {}) => ({ flights: [flight('AC', status), flight('CB')], ...more });
const roundTrip = { flight_type: 'round_trip', ...flying('AB', 'BA') };

/** The rule that refuses, the arguments and the reservation where they are not the usual ones, and the membership. */
type Case = [refusedBy: string | null, args: object, reservation?: object, membership?: string];

const CASES: Record<string, Case[]> = {
  book_reservation: [
    [null, { passengers: times(5) }],
    ['five-passengers', { passengers: times(6) }],
    [null, paying('certificate', 'credit_card', 'gift_card', 'gift_card', 'gift_card')],
    ['payment-mix', paying('certificate', 'certificate')],
    ['payment-mix', paying('credit_card', 'credit_card')],
    ['payment-mix', paying('gift_card', 'gift_card', 'gift_card', 'gift_card')],
    [null, { total_baggages: 5, nonfree_baggages: 1 }, {}, 'silver'],
    ['bag-allowance', { cabin: 'basic_economy' }],
  ],
  update_reservation_flights: [
    [null, flying('AC', 'CB')],
    [null, { cabin: 'business' }, { cabin: 'basic_economy' }],
    ['basic-economy', { cabin: 'business', ...flying('AC', 'CB') }, { cabin: 'basic_economy' }],
    ['same-trip', flying('CB')],
    ['same-trip', flying('AB', 'BA')],
    ['same-trip', flying('AB'), roundTrip],
    [null, flying('AC', 'CB', 'BA'), roundTrip],
    ['card-for-changes', { ...flying('AC', 'CB'), payment_id: 'certificate_1' }],
  ],
  update_reservation_baggages: [
    [null, { total_baggages: 6 }, {}, 'gold'],
    ['bag-allowance', { total_baggages: 3 }],
    ['bags-stay', { total_baggages: 0 }],
  ],
  update_reservation_passengers: [
    [null, {}],
    ['passenger-count', { passengers: times(1) }],
    ['passenger-count', { passengers: times(3) }],
  ],
  cancel_reservation: [
    [null, {}, { created_at: hoursAgo(23) }],
    [null, {}, having('cancelled')],
    ['ground-to-cancel', {}, having('delayed'), 'gold'],
    ['not-flown', {}, having('flying', { cabin: 'business' })],
  ],
  send_certificate: [
    [null, { amount: 200 }, having('cancelled'), 'silver'],
    [null, { amount: 100 }, having('delayed', { insurance: 'yes' })],
    ['compensation', { amount: 200 }, having('delayed'), 'gold'],
    ['compensation', { amount: 200 }, having('cancelled')],
  ],
};

describe.each(Object.entries(CASES))("the airline's %s", (id, cases) => {
  const action = agent.actions!.find((one) => one.id === id)!;
  const policy = policyOf(agent, action, action.args!);

  it.each(cases.map((one) => [one]))('decides %j', ([refusedBy, args, change, membership = 'regular']) => {
    const reservation = { ...booked, ...change };
    const facts = new Facts(policy, { args: { ...usual, ...args } as any })
      .add('reservation', reservation as any)
      .add('user', { membership, reservations: [reservation as any] })
      .add('routes', routes);
    const { by = null, fault } = refusalByRules(policy, facts)?.decision ?? {};
    expect({ by, fault }).toEqual({ by: refusedBy, fault: undefined });
  });

  it('has a case that each rule refuses', () => {
    expect(cases.map(([refusedBy]) => refusedBy)).toEqual(
      expect.arrayContaining(policy.rules.map(({ name }) => name)),
    );
  });
});
