// A link's login and context forms, which go straight to the session service.
import type { Card, Language, LinkFormOutcome, OAuthLogin } from '@wakil/contracts';
import { type FormOutcome, formOf, Refusal, requestJson } from '@wakil/widget';
import { showOnly } from './layout';
import { openProvider } from './provider-login';

export const link = location.hash.slice(1);

interface Page {
  /** What the visitor is to do with a login's code. */
  codeAdvice: () => string;
  /** `isSent` is false when the link has turned out to be used. */
  reload: (isSent: boolean) => Promise<void>;
}

export const submitterFor =
  ({ codeAdvice, reload }: Page) =>
  async (card: Card, args: object, isSecondStep: boolean): Promise<FormOutcome> => {
    const body = { link, form: formOf(card, isSecondStep), args };
    try {
      const outcome = await requestJson<LinkFormOutcome>('/v1/sessions/links', { body });
      const { code, secondStep } = outcome;
      if (code) showOnly(codeAdvice(), { tag: 'output', text: code.replace(/\d{4}(?=\d)/g, '$& ') });
      else if (!secondStep) await reload(true);
      return outcome;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.problem.code === 'conflict' || error.problem.code === 'not_found') await reload(false);
      return { refusal: error.problem };
    }
  };

/** The pop-up shows the code to type. */
export const logInAtProvider = (language: Language) =>
  openProvider(language, () => requestJson<OAuthLogin>('/v1/sessions/links/oauth', { body: { link } }));
