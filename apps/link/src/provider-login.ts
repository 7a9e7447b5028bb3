import type { Language, OAuthLogin } from '@wakil/contracts';
import { type ChatView, openLoginWindow } from '@wakil/widget';

/** Opens the pop-up of the company's provider. Gives a notice if that fails. */
export async function openProvider(
  language: Language,
  begin: () => Promise<OAuthLogin>,
): Promise<ChatView['notice']> {
  try {
    return (await openLoginWindow(location.origin, language, begin)) ? undefined : 'popUpBlocked';
  } catch {
    return 'loginUnavailable';
  }
}
