export { type AgentCall, AgentCalls, changesSomething, withSensitive } from './agent-calls';
export { AgentCallsModule } from './agent-calls.module';
export { cardOf } from './card';
export { cutForModel, forModel, outcomeOf } from './for-model';
export { type ChatLink, expiredLink, openLink, type RunLink, sealLink } from './links';
export { renewalIn } from './cookie-session';
