/** `said` is the platform's own status, code and message. */
interface Answer {
  platform: string;
  said: string;
}

export const PLATFORM_FAULTS = {
  'platform.token_refused': ({ platform, said }: Answer) =>
    `${platform} did not accept the access token (${said}). Save a new one in the channel's secret.`,
  'platform.rate_limited': ({ platform, said }: Answer) => `${platform} asks for fewer messages (${said}).`,
  'platform.quota_used': ({ platform, said }: Answer) =>
    `The account has used up this month's messages (${said}). Raise its plan at ${platform}.`,
  'platform.unavailable': ({ platform, said }: Answer) => `${platform} is not available just now (${said}).`,
  'platform.refused': ({ platform, said }: Answer) => `${platform} refused the request (${said}).`,
  'platform.not_a_number_id':
    "This is not a phone number's id. Copy the Phone number ID that Meta shows beside the number.",
  'platform.unclear': ({ platform, said }: Answer) =>
    `${platform} did not say whether it took the request (${said}).`,
};
