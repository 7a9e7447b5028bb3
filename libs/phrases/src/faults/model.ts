export const MODEL_FAULTS = {
  'model.oauth_key': 'it must be a plain key, not an OAuth secret',
  'model.url_required':
    "is required with a name, a secret or a provider; leave all out to use the server's model",
  'model.name_required': 'is required with a url',
};
