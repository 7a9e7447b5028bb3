export const STAFF_FAULTS = {
  'staff.not_found': 'There is no such account.',
  'staff.email_taken': 'already has an account',
  'staff.password_needed': 'is needed, since single sign-on is not set up',
  'staff.last_admin': 'This is the last admin account. Make somebody else an admin first.',
  'staff.first_link_invalid': 'The link is incomplete or more than a day old. Restart Wakil for a new one.',
  'staff.first_link_used': 'The link has been used. Sign in instead.',
  'staff.oidc_discovery_failed': ({ text }: { text: string }) =>
    `WAKIL_OIDC_ISSUER did not describe itself: ${text}.`,
  'staff.oidc_not_confirmed': ({ text }: { text: string }) =>
    `The identity provider did not confirm the sign-in: ${text}.`,
  'staff.oidc_stale': 'The sign-in took too long, or began in another tab. Start again.',
  'staff.oidc_no_email': 'The identity provider gave no email. Have it send the claim "email".',
  'staff.oidc_email_unverified': 'The identity provider has not verified your email.',
  'staff.oidc_verification_unsaid':
    'The identity provider does not say whether your email is verified. If only its admins can set an email, set WAKIL_OIDC_TRUST_EMAIL=true. In Entra, you can add the claim "xms_edov" instead.',
  'staff.oidc_no_account': ({ email }: { email: string }) =>
    `You have no account as ${email}. Ask an admin to add one.`,
  'staff.oidc_not_set_up': 'OIDC is not set up. See WAKIL_OIDC_ISSUER.',
  'staff.wrong_password': 'is not right for this email',
  'staff.too_many_sign_ins': ({ limit, per }: { limit: number; per: string }) =>
    `The limit is ${limit} failed sign-ins in 15 minutes for one ${per}. Try again later.`,
  'staff.token_is_key': "This token is an API key, and not a person's sign-in.",
};
