import type { Language, OAuthLogin } from '@wakil/contracts';

/**
 * Opens the pop-up of a login at the provider, and gives it the login that `begin` makes. Call it while a click is
 * being handled, or the browser blocks it. It rejects if `begin` does, and resolves to nothing if it is blocked.
 */
export async function openLoginWindow(
  wakilUrl: string,
  language: Language,
  begin: () => Promise<OAuthLogin>,
): Promise<Window | undefined> {
  const popUp = open(`${wakilUrl}/v1/sessions/oauth/start`, '', 'width=500,height=680');
  if (!popUp) return undefined;
  const isReady = new Promise((resolve) =>
    addEventListener('message', ({ source }) => source === popUp && resolve(true)),
  );
  try {
    const login = await begin();
    void isReady.then(() => popUp.postMessage({ ...login, language }, wakilUrl));
    return popUp;
  } catch (error) {
    popUp.close();
    throw error;
  }
}
