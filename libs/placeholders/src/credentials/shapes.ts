const PREFIXED = String.raw`(?:[sr]k_(?:live|test)_|xox[a-z]-|gh[pousr]_|github_pat_|glpat-|shp(?:at|ss|ca)_|AIza|whsec_|xnd_(?:production|development)_|(?:SB-)?Mid-server-|sq0(?:atp|csp)-|sk-(?:proj|ant)-)[\w-]{16,}`;

/** Credentials that show what they are: a JWT, a private key, and the keys of Wakil and of well-known APIs. */
export const CREDENTIAL_SHAPE = [
  String.raw`(?<![\w-])(?:${[
    String.raw`eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*`,
    PREFIXED,
    // A product's code may start so too, but has no long run of letters and digits.
    String.raw`(?:sk-(?:[a-z\d]{1,8}-){0,2}|hf_|npm_|gsk_)[A-Za-z\d]{16}[\w-]*`,
    String.raw`(?:AKIA|ASIA)[A-Z\d]{16}\b`,
    String.raw`wk[a-z]?_[\w-]{30,}`,
    String.raw`(?:SG|ya29)\.[\w-]{20}(?:\.?[\w-])*`,
  ].join('|')})`,
  String.raw`-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[^-]*(?:-----END [A-Z ]{0,20}PRIVATE KEY-----)?`,
  // In the paths of Telegram, Slack and Discord.
  String.raw`(?<=/bot)\d+:[\w-]{20,}|(?<=/services/T\w{6,14}/B\w{6,14}/)\w{16,}|(?<=/api/webhooks/\d{15,22}/)[\w-]{40,}`,
].join('|');
