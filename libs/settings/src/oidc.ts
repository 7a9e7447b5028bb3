import type { Variables } from './variables';

export interface OidcSettings {
  issuer: string;
  clientId: string;
  clientSecret?: string;
  redirectUrl: string;
  /** Believe an email that comes with no `email_verified`. */
  trustsEmail: boolean;
}

export function readOidc(
  variables: Variables,
  publicUrl: string | undefined,
  privateOrigins: string[],
): OidcSettings | undefined {
  const issuer = variables.read(
    'WAKIL_OIDC_ISSUER',
    'be an HTTPS URL, or be at one of WAKIL_PRIVATE_ORIGINS',
    (text) => {
      const url = URL.parse(text);
      return url && (url.protocol === 'https:' || privateOrigins.includes(url.origin)) ? url.href : undefined;
    },
  );
  const clientId = variables.text('WAKIL_OIDC_CLIENT_ID');
  if (!issuer && !clientId) return undefined;
  for (const name of ['WAKIL_OIDC_ISSUER', 'WAKIL_OIDC_CLIENT_ID', 'WAKIL_PUBLIC_URL'])
    variables.require(name, 'sign-in by OIDC needs the provider, the client, and an address to come back to');
  const trustsEmail = variables.flag('WAKIL_OIDC_TRUST_EMAIL');
  if (!issuer || !clientId || !publicUrl) return undefined;
  return {
    issuer,
    clientId,
    clientSecret: variables.text('WAKIL_OIDC_CLIENT_SECRET'),
    redirectUrl: `${publicUrl}/studio/signed-in`,
    trustsEmail,
  };
}
