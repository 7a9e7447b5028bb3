import { type OAuthSetting, usesOpenId } from '@wakil/contracts';
import { readContext } from '@wakil/http-call';
import { isJsonObject, type Json, type JsonObject, parseJson, textOf } from '@wakil/json';
import { because } from '@wakil/phrases';
import * as oidc from 'openid-client';
import { exactClaimsOf } from '../state/exact-claims';
import { ProviderFailure } from './failures';

async function userinfo(configuration: oidc.Configuration, url: string, token: string): Promise<JsonObject> {
  const headers = new Headers({ accept: 'application/json' });
  const reply = await oidc.fetchProtectedResource(configuration, token, new URL(url), 'GET', null, headers);
  if (!reply.ok) throw new ProviderFailure(because('oauth.answered_status', { status: reply.status }));
  const info = parseJson(await reply.text());
  return isJsonObject(info) ? info : {};
}

const namesAnAccount = (value: Json | undefined): value is Json =>
  value !== undefined && typeof value !== 'boolean' && !Array.isArray(value) && !isJsonObject(value);

/** Whose tokens these are, and the agent's claims about them. Userinfo is asked only for what the ID token lacks. */
export async function identify(
  configuration: oidc.Configuration,
  setting: OAuthSetting,
  tokens: oidc.TokenEndpointResponse,
): Promise<{ account: string; claims: JsonObject }> {
  const { subject: path = '$.sub', claims: paths = {} } = setting;
  const signed = usesOpenId(setting) ? exactClaimsOf(tokens.id_token) : undefined;
  const url = configuration.serverMetadata().userinfo_endpoint;
  if (!signed && !url) throw new ProviderFailure(because('oauth.no_userinfo'));
  const lacksSome = [path, ...Object.values(paths)].some(
    (wanted) => [readContext({ wanted }, signed).wanted ?? []].flat().length === 0,
  );
  const info = url && lacksSome ? await userinfo(configuration, url, tokens.access_token) : undefined;
  if (signed && info && info.sub !== signed.sub) throw new ProviderFailure(because('oauth.other_userinfo'));

  const known = { ...info, ...signed };
  const { account } = readContext({ account: path }, known);
  if (!namesAnAccount(account)) throw new ProviderFailure(because('oauth.no_subject', { path }));
  return { account: textOf(account), claims: readContext(paths, known) };
}
