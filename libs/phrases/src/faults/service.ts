export const SERVICE_FAULTS = {
  'service.no_answer': ({ service }: { service: string }) =>
    `The ${service} service did not answer in time. Try again.`,
  'service.failed': ({ service }: { service: string }) => `The ${service} service failed. Try again.`,
};
