export { newId } from './ids';
export { keyIdOf, Sealer, SealError } from './sealer';
export { hashToken, newToken } from './tokens';
