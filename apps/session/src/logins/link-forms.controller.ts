import { Body, Controller } from '@nestjs/common';
import { openLink } from '@wakil/agent-calls';
import { actorOf, type Ask, LinkForm, LinkFormOutcome, Problem } from '@wakil/contracts';
import { VisitorLimits } from '@wakil/limits';
import { Answers } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { Sealer } from '@wakil/sealing';
import { Client, type ClientInfo, Route } from '@wakil/service';
import { Sessions } from '../sessions/sessions';
import { stayIn } from '../state/session-state';
import { LinkLogins } from './link-logins';
import { Logins } from './logins';

/** The forms of a link's page come straight here, so that no client, chat, model or topic holds a password. */
@Controller()
export class LinkFormsController {
  constructor(
    private readonly sessions: Sessions,
    private readonly logins: Logins,
    private readonly linkLogins: LinkLogins,
    private readonly limits: VisitorLimits,
    private readonly sealer: Sealer,
  ) {}

  @Route('POST', '/v1/sessions/links', {
    allow: ['nobody'],
    summary: "Send a form from a link's page",
    reply: LinkFormOutcome,
  })
  async submit(
    @Body() { link, form, args }: LinkForm,
    @Client() { address }: ClientInfo,
  ): Promise<LinkFormOutcome> {
    const { holder } = openLink(this.sealer, link);
    if (!('visitor' in holder)) throw new Problem('conflict', because('link.no_session'));
    const { visitor, stay, replacesLogin } = holder;
    await this.limits.admitRequest(visitor);
    const session = await this.sessions.reach(visitor.id, visitor);
    // An old link must not put somebody else in the place of whoever is logged in.
    if (stayIn(session.state) !== stay || (form !== 'context' && session.state.login && !replacesLogin))
      throw new Problem('conflict', because('link.used'));

    if (form === 'context') {
      await this.sessions.type(session, args, visitor);
      return {};
    }
    const request = { session, actor: actorOf(visitor), address };
    try {
      const proof = await (form === 'verify'
        ? this.logins.verify(request, args)
        : this.logins.logIn(request, args));
      return { code: await this.linkLogins.offer(request, proof) };
    } catch (error) {
      if (!(error instanceof Problem) || error.code !== 'second_step_required') throw error;
      return {
        secondStep: this.sessions.describe(await this.sessions.reach(visitor.id, visitor)).verifyForm,
      };
    }
  }

  @Answers('session.claimLogin')
  claim({ sessionId, code }: Ask<'session.claimLogin'>): Promise<boolean> {
    return this.linkLogins.claim(sessionId, code);
  }
}
