import { Controller, Param, Req, Res } from '@nestjs/common';
import { AssetPath, Problem } from '@wakil/contracts';
import { Route, type RouteDeclaration } from '@wakil/service';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { lookup } from 'mrmime';
import { randomBytes } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { type PackedFile, packFile, sendFile } from './packed-file';

const QUICK_QUALITY = 6;
const TO_STUDIO: RouteDeclaration = { allow: ['nobody'], summary: 'Go to the studio', status: 302 };

const pagePath = () => createRequire(import.meta.url).resolve('#studio');

// The nonce is for the style elements that the component library adds.
const policy = (nonce: string) =>
  `default-src 'none'; script-src 'self'; style-src 'self' 'nonce-${nonce}'; img-src 'self' data:; ` +
  "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

@Controller()
export class StudioController {
  private readonly assets = new Map<string, Promise<PackedFile>>();

  @Route('GET', '/', TO_STUDIO)
  root(@Res() reply: FastifyReply): void {
    reply.redirect('/studio/');
  }

  @Route('GET', '/studio', TO_STUDIO)
  bare(@Res() reply: FastifyReply): void {
    this.root(reply);
  }

  @Route('GET', '/studio/assets/:file', {
    allow: ['nobody'],
    summary: "One of the studio's files",
    status: 200,
  })
  async asset(
    @Param() { file }: AssetPath,
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const folder = join(pagePath(), '..', 'assets');
    if (!this.assets.has(file) && !(await readdir(folder)).includes(file))
      throw new Problem('not_found', 'The studio has no such file. Reload the page.');
    const packing = this.assets.get(file) ?? packFile(join(folder, file), QUICK_QUALITY);
    this.assets.set(file, packing);
    const packed = await packing;
    // A file's name holds a hash of its content.
    reply.headers({
      'cache-control': 'public, max-age=31536000, immutable',
      'x-content-type-options': 'nosniff',
    });
    sendFile(request, reply, packed, lookup(file) ?? 'application/octet-stream');
  }

  @Route('GET', '/studio/*', {
    allow: ['nobody'],
    summary: 'The studio, at any of its addresses',
    status: 200,
  })
  async page(@Res() reply: FastifyReply): Promise<void> {
    const nonce = randomBytes(16).toString('base64');
    const page = await readFile(pagePath(), 'utf8');
    reply
      .headers({
        'content-security-policy': policy(nonce),
        'cache-control': 'no-store',
        'cross-origin-opener-policy': 'same-origin',
        'referrer-policy': 'no-referrer',
        'x-content-type-options': 'nosniff',
      })
      .type('text/html; charset=utf-8')
      .send(page.replaceAll('%NONCE%', nonce));
  }
}
