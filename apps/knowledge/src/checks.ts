// For `wakil validate`, which would take several times as long if it loaded the service.
export { lookupOf } from './fetching/source-call';
export { sourceFaults } from './sources/source-faults';
