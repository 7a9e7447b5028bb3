import { type ServiceName, SERVICES } from '@wakil/contracts';

export const byService = <T>(make: (service: ServiceName) => T) =>
  Object.fromEntries(SERVICES.map((service) => [service, make(service)])) as Record<ServiceName, T>;
