import { Controller } from '@nestjs/common';
import type { Answer, Ask } from '@wakil/contracts';
import { Answers } from '@wakil/messaging';
import { RouteMatcher } from './route-matcher';

@Controller()
export class RoutesController {
  constructor(private readonly matcher: RouteMatcher) {}

  @Answers('knowledge.route')
  route(question: Ask<'knowledge.route'>): Promise<Answer<'knowledge.route'>> {
    return this.matcher.match(question);
  }
}
