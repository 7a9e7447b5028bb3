import { applyDecorators, type Type } from '@nestjs/common';
import { PATH_METADATA } from '@nestjs/common/constants';
import { ModulesContainer, NestFactory, Reflector } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import {
  ApiBody,
  ApiConsumes,
  ApiExtension,
  ApiHeader,
  ApiOperation,
  ApiParam,
  ApiResponse,
  DocumentBuilder,
  getSchemaPath,
  SwaggerModule,
} from '@nestjs/swagger';
import { ProblemDocument } from '@wakil/contracts';
import { Declared, ProcessModule, type RouteDeclaration, statusOf, VERSION } from '@wakil/service';
import { services } from '../services';
import { describeShapes } from './shape-schemas';

export const OPENAPI_FILE = 'docs/openapi.json';

const decoratorsOf = (route: RouteDeclaration): MethodDecorator =>
  applyDecorators(
    ApiOperation({
      summary: route.summary,
      security: route.allow.includes('nobody') ? [{}, { bearer: [] }] : [{ bearer: [] }],
    }),
    ...Object.entries(route.headers ?? {}).map(([name, description]) =>
      ApiHeader({ name, description, required: false }),
    ),
    ...(route.takesForm ? [ApiConsumes('application/x-www-form-urlencoded')] : []),
    ...(route.takesFile
      ? [ApiConsumes('application/octet-stream'), ApiBody({ schema: { type: 'string', format: 'binary' } })]
      : []),
    ApiExtension('x-callers', [...new Set([...route.allow, 'admin'])]),
    ApiResponse({
      status: statusOf(route),
      description: 'Accepted',
      ...(route.streams
        ? { content: { [route.streams]: { schema: { type: 'string' } } } }
        : { type: route.reply }),
    }),
    ...(route.waitingStatus
      ? [ApiResponse({ status: route.waitingStatus, description: 'Waiting', type: route.reply })]
      : []),
    ApiResponse({
      status: 'default',
      description: 'Refused',
      content: { 'application/problem+json': { schema: { $ref: getSchemaPath(ProblemDocument) } } },
    }),
  );

const sorted = (members: object): object =>
  Object.fromEntries(Object.entries(members).sort(([one], [other]) => (one < other ? -1 : 1)));

/** Tells Swagger what each of a controller's routes declares. */
function describeRoutes({ prototype }: Type<object>): void {
  for (const [name, method] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    const route = new Reflector().get(Declared, method.value as Type) as RouteDeclaration | undefined;
    if (!route) continue;
    decoratorsOf(route)(prototype as object, name, method);
    // Swagger names a wildcard `path`, and lists no parameter for it.
    if (new Reflector().get<string>(PATH_METADATA, method.value as Type).endsWith('*'))
      ApiParam({ name: 'path', type: String })(prototype as object, name, method);
  }
}

/** The OpenAPI document of all the services, which are not started for it. */
export async function openApiText(): Promise<string> {
  const app = await NestFactory.create(ProcessModule.forRoot(services), new FastifyAdapter(), {
    preview: true,
    logger: false,
    abortOnError: false,
  });
  describeShapes();
  for (const { controllers } of app.get(ModulesContainer).values())
    for (const { metatype } of controllers.values()) describeRoutes(metatype as Type<object>);
  const head = new DocumentBuilder()
    .setOpenAPIVersion('3.1.0')
    .setTitle('Wakil')
    .setVersion(VERSION)
    .addSecurity('bearer', { type: 'http', scheme: 'bearer' })
    .build();
  const document = SwaggerModule.createDocument(app, head, {
    extraModels: [ProblemDocument],
    operationIdFactory: (controller, method) => `${controller.replace(/Controller$/, '')}_${method}`,
  });
  // By name, so that moving a controller changes nothing here.
  const paths = sorted(document.paths);
  const components = { ...document.components, schemas: sorted(document.components?.schemas ?? {}) };
  return `${JSON.stringify({ ...document, paths, components }, null, 2)}\n`;
}
