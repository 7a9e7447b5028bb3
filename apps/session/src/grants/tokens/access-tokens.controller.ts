import { Controller } from '@nestjs/common';
import type { Answer, Ask } from '@wakil/contracts';
import { Answers } from '@wakil/messaging';
import { Grants } from './grants';

@Controller()
export class AccessTokensController {
  constructor(private readonly grants: Grants) {}

  @Answers('session.identifyClient')
  identify({ tokenHash }: Ask<'session.identifyClient'>): Promise<Answer<'session.identifyClient'>> {
    return this.grants.identify(tokenHash);
  }
}
