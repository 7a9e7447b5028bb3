import { Facts } from './facts';
import { judge } from './judge';
import { policyOf } from './policy';

function judgeCard(value: string, count: number) {
  const rows = Array.from({ length: count }, () => ({ label: 'Row', value }));
  const action: any = { id: 'pay', name: 'Pay', type: 'http', confirm: { rows } };
  const policy = policyOf({ name: 'Shop' }, action, []);
  return judge(policy, new Facts(policy, { args: {} }), 'account');
}
const REFUSED = { refusal: { isUnchecked: true, decision: { by: 'confirm' } } };

afterEach(() => jest.restoreAllMocks());

it("bounds the time of a card's texts together", () => {
  let now = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => (now += 10));
  expect(judgeCard('{{ 1 }}', 1)).toHaveProperty('quote');
  expect(judgeCard('{{ 1 }}', 50)).toMatchObject(REFUSED);
});

it("bounds the length of a card's texts together", () => {
  const long = `{% for a in (1..10) %}${'x'.repeat(100)}{% endfor %}`;
  expect(judgeCard(long, 10)).toHaveProperty('quote');
  expect(judgeCard(long, 30)).toMatchObject(REFUSED);
});
