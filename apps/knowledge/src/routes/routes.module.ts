import { Module } from '@nestjs/common';
import { RouteMatcher } from './route-matcher';
import { RoutesController } from './routes.controller';

@Module({ controllers: [RoutesController], providers: [RouteMatcher] })
export class RoutesModule {}
