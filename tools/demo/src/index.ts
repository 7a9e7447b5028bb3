export { readExamples } from './loading/examples';
export { DemoState } from './loading/demo-state';
export { loadExamples } from './loading/load';
export { DEMO_USERS } from './sample-api/customers';
export { type SampleApi, type SampleApiOptions, startSampleApi } from './sample-api/sample-api';
