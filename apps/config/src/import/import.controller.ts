import { Body, Controller } from '@nestjs/common';
import { Imported, ImportRequest } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { Route } from '@wakil/service';
import { Settings } from '@wakil/settings';
import { secretNamesIn } from '../secrets/secret-usage';

@Controller()
export class ImportController {
  constructor(
    private readonly db: Database,
    private readonly settings: Settings,
  ) {}

  @Route('POST', '/v1/agents/import', {
    allow: ['builder'],
    agent: 'any',
    summary: 'Turn an OpenAPI description or curl commands into actions, and store nothing',
    reply: Imported,
    bodyLimit: 'agentBytes',
  })
  async import(@Body() request: ImportRequest): Promise<Imported> {
    // The parsers would slow every start, and most processes never import.
    const { importActions } = await import('./import-actions');
    return importActions(request, this.settings, await secretNamesIn(this.db.manager));
  }
}
