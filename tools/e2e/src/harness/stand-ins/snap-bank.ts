// A strict bank under SNAP, Bank Indonesia's open API standard. It is written from the rules that banks and payment
// providers publish, and shares no code with Wakil's signer.
import { createHash, createHmac, generateKeyPairSync, randomBytes, verify } from 'node:crypto';
import { type Received, useUpstream } from './upstream';

const CLOCK_WINDOW_MS = 5 * 60_000;
const JAKARTA_OFFSET_MS = 7 * 3_600_000;
/** yyyy-MM-ddTHH:mm:ssTZD, in 25 characters. */
const TIMESTAMP = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[+-]\d\d:\d\d$/;
const BASE64 = /^(?:[A-Za-z\d+/]{4})+(?:[A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?$/;
const ACCOUNT = /^\d{1,19}$/;

const HEADERS = { 'content-type': /^application\/json\b/, 'x-timestamp': TIMESTAMP, 'x-signature': BASE64 };
const TOKEN_HEADERS = { ...HEADERS, 'x-client-key': /^.{1,36}$/ };
const SERVICE_HEADERS = {
  ...HEADERS,
  authorization: /^Bearer \S+$/,
  'x-partner-id': /^.{1,36}$/,
  'x-external-id': /^\d{1,36}$/,
  'channel-id': /^.{1,5}$/,
};
const TRANSFER_FIELDS = {
  partnerReferenceNo: /^.{1,64}$/,
  sourceAccountNo: ACCOUNT,
  beneficiaryAccountNo: ACCOUNT,
  transactionDate: TIMESTAMP,
};

class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly caseCode: string,
    message: string,
  ) {
    super(message);
  }
}

function requireFields(given: Record<string, unknown> | undefined, formats: Record<string, RegExp>): void {
  for (const [name, format] of Object.entries(formats)) {
    const value = given?.[name];
    if (!value) throw new Refusal(400, '02', `Invalid Mandatory Field ${name}`);
    if (typeof value !== 'string' || !format.test(value))
      throw new Refusal(400, '01', `Invalid Field Format ${name}`);
  }
}

function readRequest({ method, headers, body }: Received, formats: Record<string, RegExp>) {
  if (method !== 'POST') throw new Refusal(405, '00', 'Requested Function Is Not Supported');
  requireFields(headers, formats);
  if (!(Math.abs(Date.parse(headers['x-timestamp'] as string) - Date.now()) < CLOCK_WINDOW_MS))
    throw new Refusal(401, '00', 'Unauthorized. [Timestamp]');
  try {
    return { headers: headers as Record<string, string>, fields: JSON.parse(body) };
  } catch {
    throw new Refusal(400, '00', 'Bad Request');
  }
}

/** Takes out the white space between tokens, and leaves strings and numbers as they were written. */
const minify = (json: string) => json.replace(/("(?:\\.|[^"\\])*")|\s+/g, '$1');
const rupiah = (amount: number) => ({ value: amount.toFixed(2), currency: 'IDR' });

export const newRsaKeys = () =>
  generateKeyPairSync('rsa', {
    modulusLength: 2048,
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });

/** A bank with one partner. Call it outside any test. */
export function useSnapBank() {
  const api = useUpstream();
  const { publicKey, privateKey } = newRsaKeys();
  const partner = {
    clientId: 'toko-kopi-client',
    clientSecret: randomBytes(24).toString('base64'),
    partnerId: '82150823919040624621',
    channelId: '95221',
    privateKey,
  };
  const balances = new Map<string, number>();
  const tokens = new Set<string>();
  const externalIds = new Set<string>();
  const references = new Set<string>();
  /** Every response code given, in order. */
  const codes: string[] = [];

  /** A response code is the HTTP status, the service's code and the case's code. */
  const serve = (path: string, service: string, handle: (request: Received) => object) =>
    api.on(`/snap/v1.0/${path}`, (request, response) => {
      function answer(caseCode: string, responseMessage: string, rest = {}) {
        const responseCode = `${response.statusCode}${service}${caseCode}`;
        codes.push(responseCode);
        return { responseCode, responseMessage, ...rest };
      }
      try {
        return answer('00', 'Successful', handle(request));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        response.statusCode = error.status;
        return answer(error.caseCode, error.message);
      }
    });

  /** The fields of a service's request, once its headers and its symmetric signature hold. */
  function admit(request: Received) {
    const { headers, fields } = readRequest(request, SERVICE_HEADERS);
    const token = headers.authorization.slice('Bearer '.length);
    if (!tokens.has(token)) throw new Refusal(401, '01', 'Invalid Token (B2B)');
    if (headers['x-partner-id'] !== partner.partnerId) throw new Refusal(404, '16', 'Partner Not Found');
    if (headers['channel-id'] !== partner.channelId) throw new Refusal(401, '00', 'Unauthorized. [Channel]');
    const digest = createHash('sha256').update(minify(request.body)).digest('hex');
    const signed = [request.method, request.url, token, digest, headers['x-timestamp']].join(':');
    if (headers['x-signature'] !== createHmac('sha512', partner.clientSecret).update(signed).digest('base64'))
      throw new Refusal(401, '00', 'Unauthorized. [Signature]');
    const day = new Date(Date.now() + JAKARTA_OFFSET_MS).toISOString().slice(0, 10);
    const externalId = `${day} ${headers['x-external-id']}`;
    if (externalIds.has(externalId)) throw new Refusal(409, '00', 'Conflict');
    externalIds.add(externalId);
    return fields;
  }

  function balanceOf(account: string): number {
    const balance = balances.get(account);
    if (balance === undefined) throw new Refusal(404, '11', 'Invalid Account');
    return balance;
  }

  const tokenUrl = serve('access-token/b2b', '73', (request) => {
    const { headers, fields } = readRequest(request, TOKEN_HEADERS);
    requireFields(fields, { grantType: /^client_credentials$/ });
    if (headers['x-client-key'] !== partner.clientId)
      throw new Refusal(401, '00', 'Unauthorized. [Unknown client]');
    const signed = Buffer.from(`${partner.clientId}|${headers['x-timestamp']}`);
    if (!verify('sha256', signed, publicKey, Buffer.from(headers['x-signature'], 'base64')))
      throw new Refusal(401, '00', 'Unauthorized. [Signature]');
    const accessToken = randomBytes(32).toString('base64url');
    tokens.add(accessToken);
    return { accessToken, tokenType: 'Bearer', expiresIn: '900' };
  });

  const balanceUrl = serve('balance-inquiry', '11', (request) => {
    const fields = admit(request);
    requireFields(fields, { accountNo: ACCOUNT });
    const { accountNo } = fields;
    return { accountNo, accountInfos: [{ availableBalance: rupiah(balanceOf(accountNo)) }] };
  });

  const transferUrl = serve('transfer-intrabank', '17', (request) => {
    const fields = admit(request);
    requireFields(fields, TRANSFER_FIELDS);
    requireFields(fields.amount, { value: /^\d{1,16}\.\d\d$/, currency: /^IDR$/ });
    const { partnerReferenceNo, sourceAccountNo: from, beneficiaryAccountNo: to } = fields;
    const amount = Number(fields.amount.value);
    if (references.has(partnerReferenceNo)) throw new Refusal(409, '01', 'Duplicate partnerReferenceNo');
    if (balanceOf(from) < amount) throw new Refusal(403, '14', 'Insufficient Funds');
    balances.set(to, balanceOf(to) + amount).set(from, balanceOf(from) - amount);
    references.add(partnerReferenceNo);
    return { referenceNo: String(references.size), partnerReferenceNo, amount: rupiah(amount) };
  });

  return {
    api,
    partner: { ...partner, tokenUrl },
    balanceUrl,
    transferUrl,
    balances,
    codes,
    revokeTokens: () => tokens.clear(),
  };
}
