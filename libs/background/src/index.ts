export { BackgroundJob } from './background-job';
export { Batcher } from './batcher';
export { describeError } from './describe-error';
export { giveWay } from './give-way';
export { Loop } from './loop';
export { offThread } from './off-thread';
export { repeating } from './repeating';
export { within } from './within';
