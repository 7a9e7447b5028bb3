export { CHROMIUM_ADVICE, findChromium } from './components/chromium';
export { startTestInfrastructure } from './infrastructure/for-tests';
export { type Infrastructure, startInfrastructure } from './infrastructure/local';
export { runCommand } from './processes/command';
export { Program } from './processes/program';
export type { ServiceProcess } from './services/service-process';
export { type Services, startServices } from './services/services';
export { launchStandalone, type Standalone, startStandalone } from './services/standalone';
