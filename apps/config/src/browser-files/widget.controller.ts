import { Controller, Req, Res } from '@nestjs/common';
import { Route } from '@wakil/service';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { createRequire } from 'node:module';
import { type PackedFile, packFile, sendFile } from './packed-file';

@Controller()
export class WidgetController {
  private widget?: Promise<PackedFile>;

  @Route('GET', '/widget.js', {
    allow: ['nobody'],
    agent: 'any',
    summary: "The chat widget's script",
    status: 200,
  })
  async get(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    const widget = await (this.widget ??= packFile(createRequire(import.meta.url).resolve('#widget')));
    reply.headers({
      'cache-control': 'public, max-age=300',
      // For pages that pin it with `integrity`, or that isolate themselves.
      'access-control-allow-origin': '*',
      'cross-origin-resource-policy': 'cross-origin',
    });
    sendFile(request, reply, widget, 'text/javascript');
  }
}
