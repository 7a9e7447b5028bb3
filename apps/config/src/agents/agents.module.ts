import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { ChangesModule } from '../changes/changes.module';
import { AgentTeams } from './agent-teams';
import { AgentsController } from './agents.controller';
import { Drafts } from './drafts';
import { ModelTestsController } from './model-tests.controller';
import { PreviewsController } from './previews.controller';
import { PublishRequests } from './publish-requests';
import { PublishRequestsController } from './publish-requests.controller';
import { Publisher } from './publisher';
import { SourceUsersController } from './source-users.controller';
import { Versions } from './versions';
import { VersionsController } from './versions.controller';

@Module({
  imports: [ServiceModule.forFeature('config'), ChangesModule],
  controllers: [
    AgentsController,
    VersionsController,
    PublishRequestsController,
    PreviewsController,
    ModelTestsController,
    SourceUsersController,
  ],
  providers: [AgentTeams, Drafts, Publisher, PublishRequests, Versions],
  exports: [Publisher],
})
export class AgentsModule {}
