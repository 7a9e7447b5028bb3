// For the demo, which starts sooner without the rest of this project and the contracts that it loads.
export { runCommand } from './processes/command';
export { launchStandalone } from './services/standalone';
