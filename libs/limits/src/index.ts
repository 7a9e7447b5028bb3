export { AttemptRow, oldAttempts } from './attempt.entity';
export { type LoginAttempt, LoginAttempts } from './login-attempts';
export { RateLimit } from './rate-limit';
export { oldRates, ratesEntity, ratesMigration } from './rates-table';
export { VisitorLimits } from './visitor-limits';
