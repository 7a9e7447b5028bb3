import { type ArgumentsHost, Catch, type ExceptionFilter } from '@nestjs/common';
import { Problem } from '@wakil/contracts';
import type { Reason } from '@wakil/phrases';
import type { FastifyReply } from 'fastify';

type OAuthError =
  | 'invalid_request'
  | 'invalid_grant'
  | 'invalid_target'
  | 'unsupported_grant_type'
  | 'invalid_client_metadata'
  | 'invalid_redirect_uri';

/** A refusal that has a name of its own in OAuth. */
export class OAuthRefusal extends Problem {
  constructor(
    readonly error: OAuthError,
    reason: Reason,
  ) {
    super('invalid_request', reason);
  }
}

/** Sends a problem with the members and the media type that an OAuth client reads. */
@Catch(Problem)
export class OAuthRefusals implements ExceptionFilter {
  /** `usual` is the error of a refusal that names none. */
  constructor(private readonly usual: OAuthError) {}

  catch(problem: Problem, host: ArgumentsHost): void {
    const document = problem.toDocument();
    const error = problem instanceof OAuthRefusal ? problem.error : this.usual;
    host
      .switchToHttp()
      .getResponse<FastifyReply>()
      .status(document.status)
      .send({ error, error_description: document.detail, ...document });
  }
}
