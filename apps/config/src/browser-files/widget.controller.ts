import { Controller, Res } from '@nestjs/common';
import { Route, sendFile } from '@wakil/service';
import type { FastifyReply } from 'fastify';
import { createRequire } from 'node:module';
import { parse } from 'node:path';

@Controller()
export class WidgetController {
  @Route('GET', '/widget.js', {
    allow: ['nobody'],
    agent: 'any',
    summary: "The chat widget's script",
    status: 200,
  })
  async get(@Res() reply: FastifyReply): Promise<void> {
    const { dir, base } = parse(createRequire(import.meta.url).resolve('#widget'));
    reply.headers({
      // For pages that pin it with `integrity`, or that isolate themselves.
      'access-control-allow-origin': '*',
      'cross-origin-resource-policy': 'cross-origin',
    });
    await sendFile(reply, base, dir, { maxAge: 300_000 });
  }
}
