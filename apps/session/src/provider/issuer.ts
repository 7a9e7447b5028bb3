import type { OAuthSetting } from '@wakil/contracts';

/** Tells one provider and client from another, so that a code or a token goes back only to where it came from. */
export const issuerOf = ({ issuer, tokenUrl, clientId }: OAuthSetting): string =>
  `${tokenUrl ?? issuer ?? ''} ${clientId}`;
