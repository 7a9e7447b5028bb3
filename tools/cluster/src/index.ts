export { CHROMIUM_ADVICE, findChromium, LOOPBACK_ONLY } from './components/chromium';
export {
  findFirefox,
  FIREFOX_ADVICE,
  FIREFOX_ENVIRONMENT,
  FIREFOX_LOOPBACK_ONLY,
} from './components/firefox';
export { startTestInfrastructure } from './infrastructure/for-tests';
export {
  type Infrastructure,
  launchInfrastructure,
  startInfrastructure,
  startPostgresIn,
} from './infrastructure/local';
export { runCommand, Teardown } from './processes/command';
export { Program } from './processes/program';
export { HIGH_VISITOR_LIMITS } from './services/high-limits';
export type { ServiceProcess } from './services/service-process';
export { launchServices, type Services, startServices } from './services/services';
export { launchStandalone, type Standalone, startStandalone } from './services/standalone';
export { Component, NGINX } from './components/components';
export { freePort } from './processes/ports';
export { run } from './processes/run';
export { fromCondaForge, installMissing } from './components/install';
