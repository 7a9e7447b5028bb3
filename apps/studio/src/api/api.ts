import { ApiError, createClient, type Schemas } from '@wakil/client';
import { quoted } from '@wakil/phrases';
import { phrases } from '../language/language';
import { wordFault } from '../language/wording';
import { keepSignIn, signInNow } from './sign-in';

export const api = createClient(location.origin, () => signInNow()?.token);

/** For signing in, which an old token would spoil. */
export const openApi = createClient(location.origin, () => undefined);

api.use({
  async onResponse({ request, response }) {
    if (response.status !== 401) return;
    const { code } = (await response.clone().json()) as Schemas['ProblemDocument'];
    const signIn = signInNow();
    if (
      code === 'unauthenticated' &&
      signIn &&
      request.headers.get('authorization') === `Bearer ${signIn.token ?? ''}`
    )
      keepSignIn({ account: signIn.account });
  },
});

/** The parameters of a route whose path ends in an id. */
export const byId = (id: string) => ({ params: { path: { id } } });

export function messageOf(error: unknown): string {
  if (error instanceof TypeError) return phrases.states.unreachable;
  if (error instanceof ApiError) return error.code ? wordFault(error) : phrases.states.notWakil(error.status);
  return error instanceof Error ? error.message : String(error);
}

/** A refusal in the server's manner, for a fault that the studio finds first. */
export const refusal = (path: string, message: string) =>
  new ApiError(400, {
    code: 'invalid_request',
    detail: message,
    errors: [{ path, message, reason: quoted(message) }],
  });
