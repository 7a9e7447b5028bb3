import { Problem } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import type { OidcSettings } from '@wakil/settings';

/** The email among a provider's claims, or a refusal that says why it cannot be believed. */
export function believedEmail(claims: Record<string, unknown>, { trustsEmail }: OidcSettings): string {
  const { email } = claims;
  // Entra has a claim of its own for this.
  const verified = claims.email_verified ?? claims.xms_edov ?? (trustsEmail || undefined);
  if (typeof email !== 'string') throw new Problem('login_failed', because('staff.oidc_no_email'));
  if (verified === undefined) throw new Problem('login_failed', because('staff.oidc_verification_unsaid'));
  // Cognito sends it as text.
  if (verified !== true && verified !== 'true')
    throw new Problem('login_failed', because('staff.oidc_email_unverified'));
  return email;
}
