export const FORMAT_FAULTS = {
  'format.id': 'must be 1 to 64 letters, digits, "_" or "-", and start with a letter or digit',
  'format.action_id': 'must start with a lower-case letter, and be at most 64 letters, digits, "_" or "-"',
  'format.session_id': "must be a session's id, or its last eight characters",
  'format.uuid': 'must be a UUID in lower case',
  'format.host': 'must be a host name like api.example.com, with no scheme, port, path or wildcard',
  'format.origin': 'must be an origin like https://www.example.com, with no path or wildcard',
  'format.duration': 'must be a duration like 90s, 15m, 12h or 30d',
  'format.time_zone': 'must be a time zone like Asia/Tokyo, Asia/Jakarta or UTC',
  'format.currency': 'must be a currency code of three capital letters, like USD, IDR or JPY',
  'format.email': 'must be an address like ana@example.com',
  'format.password': 'must have at least 12 characters',
};
