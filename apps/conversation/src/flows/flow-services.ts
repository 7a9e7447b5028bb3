import { Injectable } from '@nestjs/common';
import { AgentCalls } from '@wakil/agent-calls';
import { Settings } from '@wakil/settings';
import { Assistant } from '../assistant/assistant';
import { ModelCalls } from '../assistant/model-calls';
import { Runs } from '../runs/runs';
import { Versions } from '../versions/versions';
import { Logout } from './logout';
import { Router } from './router';

/** All that stepping a flow needs from outside the turn. */
@Injectable()
export class FlowServices {
  constructor(
    readonly runs: Runs,
    readonly model: ModelCalls,
    readonly assistant: Assistant,
    readonly logout: Logout,
    readonly versions: Versions,
    readonly settings: Settings,
    readonly router: Router,
    readonly calls: AgentCalls,
  ) {}
}
