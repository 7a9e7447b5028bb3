import { Controller, Req, Res } from '@nestjs/common';
import { Route } from '@wakil/service';
import type { FastifyReply, FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { brotliCompressSync, gzipSync } from 'node:zlib';

function readWidget() {
  const identity = readFileSync(createRequire(import.meta.url).resolve('#widget'));
  return {
    etag: `"${hash('sha256', identity, 'base64url')}"`,
    bodies: { br: brotliCompressSync(identity), gzip: gzipSync(identity, { level: 9 }), identity },
  };
}

@Controller()
export class WidgetController {
  private widget?: ReturnType<typeof readWidget>;

  @Route('GET', '/widget.js', { allow: ['nobody'], summary: "The chat widget's script", status: 200 })
  get(@Req() request: FastifyRequest, @Res() reply: FastifyReply): void {
    const { etag, bodies } = (this.widget ??= readWidget());
    reply.headers({
      etag: `W/${etag}`,
      vary: 'Accept-Encoding',
      'cache-control': 'public, max-age=300',
      // For pages that pin it with `integrity`, or that isolate themselves.
      'access-control-allow-origin': '*',
      'cross-origin-resource-policy': 'cross-origin',
    });
    if (request.headers['if-none-match']?.includes(etag)) return void reply.status(304).send();
    const accepted = new Negotiator(request).encodings();
    const encoding = (['br', 'gzip'] as const).find((name) => accepted.includes(name));
    if (encoding) reply.header('content-encoding', encoding);
    reply.type('text/javascript; charset=utf-8').send(bodies[encoding ?? 'identity']);
  }
}
