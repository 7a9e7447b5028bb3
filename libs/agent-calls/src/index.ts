export { type AgentCall, AgentCalls, changesSomething, withSensitive } from './agent-calls';
export { AgentCallsModule } from './agent-calls.module';
export { cardOf } from './card';
export { cutForModel, forModel, outcomeOf } from './for-model';
export { openLink, type RunLink, sealLink } from './run-link';
export { renewalIn } from './cookie-session';
