export const REQUEST_FAULTS = {
  'request.no_studio_file': 'The studio has no such file. Reload the page.',
};
