export const URL_FAULTS = {
  'url.placeholder_in_host': 'the host is never a placeholder; write it out, with a "/" after it',
  'url.not_full': 'must be a full URL like https://api.example.com/orders',
  'url.has_login':
    'must not hold a user name or password; store a secret and send it in the Authorization header',
  'url.placeholder_in_fragment': 'what follows "#" is never sent; write "#" as %23',
  'url.single_braces': ({ name }: { name: string }) => `{${name}} is not a placeholder; write <${name}>`,
  'url.not_https': 'must be a full URL that starts with https://',
  'url.no_placeholder': 'cannot hold a placeholder; write it out',
  'url.plain_has_login': 'must not hold a user name or password; store those as a secret',
};
