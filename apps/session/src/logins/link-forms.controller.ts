import { Body, Controller } from '@nestjs/common';
import { actorOf, LinkForm, LinkFormOutcome, Problem } from '@wakil/contracts';
import { Sealer } from '@wakil/sealing';
import { From, openLink, Route, type Whence } from '@wakil/service';
import { liveLogin } from '../sessions/session-state';
import { Sessions } from '../sessions/sessions';
import { Logins } from './logins';

/** The forms of an MCP link's page come straight here, so that no client, model or topic holds a password. */
@Controller()
export class LinkFormsController {
  constructor(
    private readonly sessions: Sessions,
    private readonly logins: Logins,
    private readonly sealer: Sealer,
  ) {}

  @Route('POST', '/v1/sessions/links', {
    allow: ['nobody'],
    summary: "Send a form from an MCP link's page",
    reply: LinkFormOutcome,
  })
  async submit(
    @Body() { link, form, args }: LinkForm,
    @From() { address }: Whence,
  ): Promise<LinkFormOutcome> {
    const { holder } = openLink(this.sealer, link);
    if (!('visitor' in holder)) throw new Problem('conflict', 'This link has no session to log in to.');
    const { visitor, stay } = holder;
    const session = await this.sessions.reach(visitor.id, visitor);
    // An old link must not put somebody else in the place of whoever is logged in.
    if ((session.state.vacatedAt ?? '') !== stay || (form !== 'context' && liveLogin(session.state)))
      throw new Problem('conflict', 'This link has been used. Go back to your assistant.');

    const knocking = { session, actor: actorOf(visitor), address };
    try {
      if (form === 'context') await this.sessions.type(session, args, visitor);
      else if (form === 'verify') await this.logins.verify(knocking, args);
      else await this.logins.logIn(knocking, args);
      return {};
    } catch (error) {
      if (!(error instanceof Problem) || error.code !== 'second_step_required') throw error;
      return {
        secondStep: this.sessions.describe(await this.sessions.reach(visitor.id, visitor)).verifyForm,
      };
    }
  }
}
