// The airline's API, as a builder would declare it from the recorded calls.
import type { Arg } from '@wakil/contracts';
import type { MockAction } from '../chat/mock-api';

export const ID_NAMES = ['user_id', 'reservation_id', 'flight_number', 'payment_id'];

const text = (name: string, description: string): Arg => ({
  name,
  type: 'string',
  required: true,
  description,
});
const number = (name: string, description: string): Arg => ({ ...text(name, description), type: 'number' });
const choice = (name: string, ...options: string[]): Arg => ({ name, type: 'enum', required: true, options });
const list = (name: string, ...properties: Arg[]): Arg => ({
  name,
  type: 'array',
  required: true,
  items: { type: 'object', properties },
});

const user = text('user_id', "The customer's user id");
const reservation = text('reservation_id', 'The code of the reservation');
const payment = text('payment_id', "One of the payment methods in the customer's profile");
const airports = [text('origin', 'An IATA code'), text('destination', 'An IATA code')];
const date = text('date', 'The day of the flight, as YYYY-MM-DD');
const cabin = choice('cabin', 'basic_economy', 'economy', 'business');
// One recorded call also gives each flight's airports, and Wakil refuses a member that is not declared.
const flights = list(
  'flights',
  text('flight_number', 'The number of the flight'),
  date,
  ...airports.map((airport) => ({ ...airport, required: false })),
);
const passengers = list(
  'passengers',
  text('first_name', 'The given name'),
  text('last_name', 'The family name'),
  text('dob', 'The date of birth, as YYYY-MM-DD'),
);
const bags = [
  number('total_baggages', 'All checked bags'),
  number('nonfree_baggages', 'Those that are paid for'),
];

const read = (id: string, name: string, whenToUse: string, ...args: Arg[]): MockAction => ({
  id,
  name,
  whenToUse,
  args,
});
const write = (...definition: Parameters<typeof read>): MockAction => ({
  ...read(...definition),
  isWrite: true,
});

export const ACTIONS = [
  read('get_user_details', 'Read a profile', "You need a customer's reservations or payment methods.", user),
  read('get_reservation_details', 'Read a reservation', 'You need to know what was booked.', reservation),
  read('list_all_airports', 'List the airports', "You need a city's code."),
  read('search_direct_flight', 'Find direct flights', 'The customer wants a flight.', ...airports, date),
  read('search_onestop_flight', 'Find flights with a stop', 'No direct flight suits.', ...airports, date),
  read('calculate', 'Calculate', 'You need a sum worked out.', text('expression', 'Plain arithmetic')),
  read('think', 'Think', 'You want to reason before you act.', text('thought', 'Your reasoning')),
  write(
    'book_reservation',
    'Book a trip',
    'The customer has agreed to a new booking.',
    user,
    ...airports,
    choice('flight_type', 'one_way', 'round_trip'),
    cabin,
    flights,
    passengers,
    list('payment_methods', payment, number('amount', 'The dollars to charge to it')),
    ...bags,
    choice('insurance', 'yes', 'no'),
  ),
  write(
    'update_reservation_flights',
    'Change flights',
    'The customer wants other flights or another cabin.',
    reservation,
    cabin,
    flights,
    payment,
  ),
  write(
    'update_reservation_baggages',
    'Change bags',
    'The customer adds bags.',
    reservation,
    ...bags,
    payment,
  ),
  write(
    'update_reservation_passengers',
    'Change passengers',
    'Someone else travels.',
    reservation,
    passengers,
  ),
  write('cancel_reservation', 'Cancel a trip', 'The customer cancels a whole reservation.', reservation),
  write(
    'send_certificate',
    'Send a certificate',
    'Compensation is due.',
    user,
    number('amount', 'In dollars'),
  ),
  write(
    'transfer_to_human_agents',
    'Hand over',
    'No other action can help.',
    text('summary', 'What the customer needs'),
  ),
];
