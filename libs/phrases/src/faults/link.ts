export const LINK_FAULTS = {
  'link.no_session': 'This link has no session to log in to.',
  'link.used': 'This link has been used. Go back to your assistant.',
  'link.expired': 'This link has expired, or is not whole. Ask your assistant for a new one.',
  'link.key_revoked': 'The key that this link was made for has been revoked.',
};
