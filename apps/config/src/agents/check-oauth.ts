import {
  type ContextSetting,
  type Fault,
  faultIf,
  faultsAt,
  OAUTH_FIELDS,
  type OAuthSetting,
  under,
  usesOpenId,
} from '@wakil/contracts';
import { type CheckScope, hostFault, pathFault, plainUrlFault, secretFault } from '@wakil/http-call';
import { because } from '@wakil/phrases';

const OWN_PARAMETERS =
  /^(client_(id|secret)|redirect_uri|response_(type|mode)|scope|state|nonce|code_challenge(_method)?|request(_uri)?)$/;

const hostOf = (url = '') => URL.parse(url)?.hostname;

function addressFaults(setting: OAuthSetting, { settings, allowedHosts = [] }: CheckScope): Fault[] {
  const { issuer = '', authorizationUrl, tokenUrl, userinfoUrl, revocationUrl, redirectUrls = [] } = setting;
  const called = { issuer: tokenUrl ? undefined : issuer, tokenUrl, userinfoUrl, revocationUrl };
  const urlFault = (url: string) => plainUrlFault(url, settings.privateOrigins);
  return [
    ...faultIf(
      Boolean(authorizationUrl) !== Boolean(tokenUrl) || !(issuer || tokenUrl),
      '',
      because('oauth.needs_endpoints'),
    ),
    ...faultIf(/\/\.well-known\/|[?#]/.test(issuer), 'issuer', because('oauth.issuer_not_plain')),
    ...faultIf(usesOpenId(setting) && !issuer, 'issuer', because('oauth.needs_issuer')),
    ...faultIf(
      !usesOpenId(setting) && tokenUrl && !userinfoUrl,
      'userinfoUrl',
      because('oauth.needs_userinfo'),
    ),
    ...(authorizationUrl ? faultsAt('authorizationUrl', urlFault(authorizationUrl)) : []),
    ...Object.entries(called).flatMap(([name, url]) =>
      url ? faultsAt(name, urlFault(url) ?? hostFault(hostOf(url) ?? '', allowedHosts)) : [],
    ),
    ...redirectUrls.flatMap((url, index) =>
      faultIf(
        URL.parse(url)?.href !== url || /[?#]/.test(url),
        `redirectUrls[${index}]`,
        because('oauth.bad_redirect'),
      ),
    ),
  ];
}

function settingFaults(setting: OAuthSetting, scope: CheckScope): Fault[] {
  const { secret, tokenUrl, subject, params = {}, claims = {} } = setting;
  return [
    ...addressFaults(setting, scope),
    // A discovered endpoint's host is checked when it is called.
    ...(secret ? faultsAt('secret', secretFault(secret, scope.secretHosts(secret), hostOf(tokenUrl))) : []),
    ...Object.keys(params).flatMap((name) =>
      faultIf(OWN_PARAMETERS.test(name), `params.${name}`, because('oauth.own_parameter')),
    ),
    ...(subject ? faultsAt('subject', pathFault(subject)) : []),
    ...Object.entries(claims).flatMap(([field, path]) =>
      faultsAt(
        `claims.${field}`,
        OAUTH_FIELDS.includes(field) ? because('oauth.own_field') : pathFault(path),
      ),
    ),
  ];
}

/** The faults of a login at a provider, with paths relative to the agent's `context`. */
export function checkOAuth(context: ContextSetting, scope: CheckScope): Fault[] {
  const { oauth, mode, loginAction, refreshAction, identity, visible = [] } = context;
  if (!oauth) return [];
  return [
    ...under('oauth', settingFaults(oauth, scope)),
    ...faultIf(mode === 'persistent', 'mode', because('oauth.always_expires')),
    ...faultIf(loginAction, 'loginAction', because('oauth.one_login')),
    ...faultIf(refreshAction && !identity, 'refreshAction', because('oauth.refreshes_itself')),
    ...faultIf(
      visible.includes('token') || visible.includes('refresh_token'),
      'visible',
      because('oauth.token_visible'),
    ),
  ];
}
