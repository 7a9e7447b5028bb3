export const LINK_FAULTS = {
  'link.no_session': 'This link has no session to log in to.',
  'link.used': 'This link has been used. Go back to your assistant.',
};
