export { oldRates, RateLimit, ratesMigration } from './rate-limit';
export { VisitorLimits } from './visitor-limits';
