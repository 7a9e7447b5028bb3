import { FreeSecretNames, secretStem } from './secret-names';

it('names a secret after its host and its label', () => {
  expect(secretStem('api.shop.example', 'X-Api-Key ')).toBe('SHOP_EXAMPLE_X_API_KEY');
});

it('numbers a name that is taken or was handed out', () => {
  const names = new FreeSecretNames(['KEY', 'KEY_3']);
  expect(['KEY', 'KEY', 'OTHER', 'OTHER'].map((stem) => names.claim(stem))).toEqual([
    'KEY_2',
    'KEY_4',
    'OTHER',
    'OTHER_2',
  ]);
});

it('makes room for the number in a name of the greatest length', () => {
  const longest = 'A'.repeat(64);
  expect(new FreeSecretNames([longest]).claim(longest)).toBe(`${'A'.repeat(58)}_2`);
});
