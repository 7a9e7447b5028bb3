export const PUBLISHING_FAULTS = {
  'publishing.no_such_request':
    'This request was decided, or a newer one has replaced it. Read the waiting one again.',
  'publishing.needs_person': 'A key cannot approve. A person does, signed in with their own account.',
  'publishing.own_request':
    'You asked for this yourself, or with a key that you made. Somebody else must approve it.',
  'publishing.source_changed':
    'A live source has changed since the request, so the difference is no longer what would run. Publish again.',
};
