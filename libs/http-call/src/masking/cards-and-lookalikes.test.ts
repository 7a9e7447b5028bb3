import { parseJson } from '@wakil/json';
import { hideCredentials } from './hide-credentials';

const CARD = '4111111111111111';
const KEY = 'Zq8xK2mPv9Lr4TnB7w';

it.each([
  [{ card_number: CARD }, { card_number: '***1111' }],
  [parseJson(`{"pan": ${CARD}}`), { pan: '***1111' }],
  [{ cards: [{ number: '4111 1111 1111 1111' }] }, { cards: [{ number: '***1111' }] }],
  [{ note: `Paid by card ${CARD}.` }, { note: 'Paid by card ***1111.' }],
  [{ verification_code: '482913' }, { verification_code: '***' }],
  [{ smsCode: 482913 }, { smsCode: '***' }],
  ['Your verification code is 482913.', 'Your verification code is ***.'],
  [`Use Bearer ${KEY}. Or token=${KEY}1.`, 'Use Bearer ***. Or token=***.'],
  [`Sent Basic ${btoa('ana:secret')}.`, 'Sent Basic ***.'],
  [{ session_id: KEY }, { session_id: '***' }],
])('masks %j', (reply, masked) => expect(hideCredentials(reply)).toEqual(masked));

it.each([
  { order: CARD, card: { order_id: CARD }, company: CARD },
  { plan: 'Basic Membership2027', text: 'Use Basic Plan2027. Bearer Bonds2027 are sold out.' },
  { reset_password: 'https://shop.example/reset', change_password: 'Open your profile' },
  { top_secret: 'Perfume' },
  { session_id: 'yoga-2027-01-05-am' },
  { image: `https://firebasestorage.googleapis.com/v0/b/x/o/a?alt=media&token=${KEY}` },
  { image: `https://cdn.example/a.jpg?token=${KEY}` },
])('leaves %j', (reply) => expect(hideCredentials(reply)).toEqual(reply));
