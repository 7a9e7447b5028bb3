export const HEADER_FAULTS = {
  'header.bad_name': 'is not a header name; use letters, digits and "-", with no placeholder',
  'header.managed': 'is a header that Wakil manages itself; remove it',
  'header.not_ascii': 'may hold only printable ASCII; percent-encode the rest',
  'header.no_placeholder': 'cannot hold a placeholder',
  'header.fixed_idempotency_key': 'would be the same for every run; remove it, and Wakil sends one',
  'header.given_twice': 'is given twice',
  'header.basic_and_authorization': 'makes the Authorization header; remove one of the two',
};
