import { type Fault, faultIf, type HttpRequest, type Signing, signsText } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { type ComputedValue, SIGNATURE, SIGNED_TEXT } from '../computed/computed-value';

const SETTINGS = ['text', 'encoding', 'keyEncoding', 'region', 'service'] as const;
type Setting = (typeof SETTINGS)[number];

function settingsOf({ algorithm }: Signing): { required: Setting[]; optional: Setting[] } {
  if (!signsText(algorithm))
    return { required: algorithm === 'aws4' ? ['region', 'service'] : [], optional: [] };
  return {
    required: ['text'],
    optional: algorithm.startsWith('hmac') ? ['encoding', 'keyEncoding'] : ['encoding'],
  };
}

function settingFaults(sign: Signing): Fault[] {
  const { required, optional } = settingsOf(sign);
  const { algorithm } = sign;
  return SETTINGS.flatMap((name) =>
    required.includes(name)
      ? faultIf(!sign[name]?.trim(), `request.sign.${name}`, because('signing.required', { algorithm }))
      : faultIf(
          sign[name] && !optional.includes(name),
          `request.sign.${name}`,
          because('signing.not_used', { algorithm }),
        ),
  );
}

function headerFaults({ headers = {}, basic }: HttpRequest, { algorithm }: Signing): Fault[] {
  const own = algorithm === 'aws4' ? /^(authorization|x-amz-date)$/i : /^x-signature$/i;
  const reason = because('signing.own_header', { algorithm });
  return [
    ...Object.keys(headers).flatMap((name) => faultIf(own.test(name), `request.headers.${name}`, reason)),
    ...faultIf(basic && algorithm === 'aws4', 'request.basic', reason),
  ];
}

export function signingFaults(request: HttpRequest, computed: ComputedValue[]): Fault[] {
  const { sign, url } = request;
  const signatures = computed.filter(({ variable }) => variable === SIGNATURE);
  const isOwnText = !!sign && signsText(sign.algorithm);
  const signsBody = computed.some(({ variable }) => variable === 'request.body');
  const isInPath = /\{\{\s*request\.signature/.test(url.split('?', 1).join());
  return [
    ...(sign ? settingFaults(sign) : []),
    ...(sign && !isOwnText ? headerFaults(request, sign) : []),
    ...faultIf(isOwnText && !signatures.length, 'request.sign', because('signing.signature_not_sent')),
    ...signatures.flatMap(({ placeholder: { path }, filters }) => {
      if (!isOwnText) return faultIf(true, path, because('signing.not_signed'));
      const isMisplaced =
        path === SIGNED_TEXT ||
        (path === 'request.body' && signsBody) ||
        (path === 'request.url' && isInPath);
      return faultIf(filters ?? isMisplaced, path, because('signing.signature_misplaced'));
    }),
  ];
}
