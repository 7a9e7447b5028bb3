export const KEY_FAULTS = {
  'key.grants_need_runner': 'only a runner key takes grants',
  'key.admin_limited': 'an admin key cannot be limited, since it could create another',
  'key.not_found': 'There is no such key.',
  'key.from_environment': 'This key comes from WAKIL_ADMIN_KEY. Change or unset that, and restart.',
  'key.last_admin': 'This is the last admin key. Create another first.',
};
