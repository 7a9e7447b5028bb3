export const CONNECTION_FAULTS = {
  'connection.trust_authority': 'an operator can trust its certificate authority with WAKIL_CA_FILE',
  'connection.check_client_certificate':
    'it wants a client certificate that it trusts, so check WAKIL_CLIENT_CERT_FILE and WAKIL_CLIENT_CERT_HOSTS',
  'connection.proxy_unreachable': ({ errorCode }: { errorCode: string }) =>
    `the proxy in WAKIL_PROXY_URL could not be reached (${errorCode})`,
  'connection.proxy_login':
    'the proxy in WAKIL_PROXY_URL answered 407; check the user name and password there',
  'connection.allow_connect': 'it must allow CONNECT to IP addresses, or the host belongs in WAKIL_NO_PROXY',
  'connection.proxy_refused': ({ status }: { status: number }) =>
    `the proxy in WAKIL_PROXY_URL answered ${status}`,
  'connection.unreachable': ({ host, errorCode }: { host: string; errorCode: string }) =>
    `${host} could not be reached (${errorCode})`,
  'connection.broke_before_reply': ({ host, errorCode }: { host: string; errorCode: string }) =>
    `the connection to ${host} broke before the reply came (${errorCode})`,
  'connection.broke_during_reply': ({ host, errorCode }: { host: string; errorCode: string }) =>
    `the connection to ${host} broke before the reply ended (${errorCode})`,
  'connection.no_answer_in_time': ({ host, ms }: { host: string; ms: number }) =>
    `${host} did not answer within ${ms} ms`,
  'connection.not_reached_in_time': ({ host, ms }: { host: string; ms: number }) =>
    `${host} could not be reached within ${ms} ms`,
};
