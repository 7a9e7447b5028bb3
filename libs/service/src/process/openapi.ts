import { RequestMethod, type Type } from '@nestjs/common';
import { METHOD_METADATA, PATH_METADATA, ROUTE_ARGS_METADATA } from '@nestjs/common/constants';
import { RouteParamtypes } from '@nestjs/common/enums/route-paramtypes.enum';
import { FASTIFY_ROUTE_CONFIG_METADATA } from '@nestjs/platform-fastify/constants';
import { fieldsOf, ProblemDocument, SchemaCollection, type Shape } from '@wakil/contracts';
import type { FastifyContextConfig } from 'fastify';
import type { Service } from '../define-service';
import { HealthController } from '../health/health.controller';
import { type RouteDeclaration, statusOf } from '../http/route';

/** The shape that a handler's body, path or query parameter is typed as. */
function inputOf(controller: Type, method: string, kind: RouteParamtypes): Shape | undefined {
  const parameters = (Reflect.getMetadata(ROUTE_ARGS_METADATA, controller, method) ?? {}) as Record<
    string,
    { index: number }
  >;
  const types = Reflect.getMetadata('design:paramtypes', controller.prototype as object, method) as Shape[];
  const [, parameter] = Object.entries(parameters).find(([key]) => key.startsWith(`${kind}:`)) ?? [];
  return parameter && types[parameter.index];
}

function operation(
  controller: Type,
  method: string,
  route: RouteDeclaration,
  schemas: SchemaCollection,
): object {
  const json = (shape?: Shape, type = 'application/json') =>
    shape && { [type]: { schema: schemas.refTo(shape) } };
  const parameters = (place: string, shape?: Shape) =>
    [...(shape ? fieldsOf(shape) : [])].map(([name, field]) => ({
      name,
      in: place,
      required: !field.optional,
      schema: schemas.schemaOf(field),
    }));
  const body = inputOf(controller, method, RouteParamtypes.BODY);
  const tag = controller.name.replace(/Controller$/, '');
  return {
    operationId: `${tag}_${method}`,
    tags: [tag],
    summary: route.summary,
    'x-callers': [...new Set([...route.allow, 'admin'])],
    security: route.allow.includes('nobody') ? [{}, { bearer: [] }] : [{ bearer: [] }],
    parameters: [
      ...parameters('path', inputOf(controller, method, RouteParamtypes.PARAM)),
      ...parameters('query', inputOf(controller, method, RouteParamtypes.QUERY)),
    ],
    requestBody: body && { required: true, content: json(body) },
    responses: {
      [statusOf(route)]: {
        description: 'Accepted',
        content: route.streams ? { [route.streams]: { schema: { type: 'string' } } } : json(route.reply),
      },
      default: { description: 'Refused', content: json(ProblemDocument, 'application/problem+json') },
    },
  };
}

/** The OpenAPI document, from the routes' declarations and the shapes. */
export function openApiDocument(services: Service[], version: string): object {
  const schemas = new SchemaCollection('#/components/schemas/');
  const paths: Record<string, Record<string, object>> = {};
  for (const controller of [
    HealthController,
    ...services.flatMap(({ module }) => Reflect.getMetadata('controllers', module) as Type[]),
  ]) {
    const prototype = controller.prototype as Record<string, object>;
    for (const method of Object.getOwnPropertyNames(prototype)) {
      const read = (key: string): unknown => Reflect.getMetadata(key, prototype[method] as object);
      const route = (read(FASTIFY_ROUTE_CONFIG_METADATA) as FastifyContextConfig | undefined)?.declaration;
      if (!route) continue;
      const path = (read(PATH_METADATA) as string).replace(/:(\w+)/g, '{$1}');
      const verb = RequestMethod[read(METHOD_METADATA) as RequestMethod].toLowerCase();
      (paths[path] ??= {})[verb] = operation(controller, method, route, schemas);
    }
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Wakil', version },
    paths,
    components: { securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } }, schemas: schemas.schemas },
  };
}
