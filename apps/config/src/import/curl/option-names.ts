// A letter after a colon is the short form. Those that `readOptions` does not read leave the request as it is.
const WITH_VALUE =
  'request:X url header:H cookie:b user:u user-agent:A referer:e oauth2-bearer data:d data-raw data-binary ' +
  'data-ascii data-urlencode json url-query form:F form-string upload-file:T output:o max-time:m write-out:w ' +
  'connect-timeout retry retry-delay max-redirs cookie-jar:c dump-header:D proxy:x proxy-user:U cacert aws-sigv4';
const FLAGS =
  'get:G head:I globoff:g compressed location:L insecure:k silent:s show-error:S verbose:v include:i fail:f ' +
  'fail-with-body no-buffer:N remote-name:O progress-bar:# no-progress-meter http1.0 http1.1 http2 http3 basic ' +
  'ipv4:4 ipv6:6 path-as-is tlsv1.2 tlsv1.3 location-trusted ssl-no-revoke';

const declare = (names: string, type: 'string' | 'boolean') =>
  names.split(' ').map((entry) => {
    const [name = '', short] = entry.split(':');
    return [name, short ? { type, short } : { type }] as const;
  });

export const OPTIONS = Object.fromEntries([...declare(WITH_VALUE, 'string'), ...declare(FLAGS, 'boolean')]);

/** A word processor makes one dash of an option's one or two hyphens. The name tells which it was. */
export function withPlainDashes(word: string): string {
  const [, dashes, written = '', value = ''] =
    /^([-‐-―−－]{1,2})([a-z][\w.‐-―−－-]*)(.*)$/is.exec(word) ?? [];
  if (!dashes || /^[ -~]*$/.test(dashes + written)) return word;
  const name = written.replace(/[‐-―−－]/g, '-');
  return (dashes.length > 1 || Object.hasOwn(OPTIONS, name) ? '--' : '-') + name + value;
}
