import { Controller, Param, Res } from '@nestjs/common';
import { AssetPath, pictureHostsIn, Problem } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { Route, type RouteDeclaration, sendFile } from '@wakil/service';
import type { FastifyReply } from 'fastify';
import { randomBytes } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const YEAR_MS = 365 * 86_400_000;
const TO_STUDIO: RouteDeclaration = { allow: ['nobody'], summary: 'Go to the studio', status: 302 };

const pagePath = () => createRequire(import.meta.url).resolve('#studio');

const pictureSource = (host: string) =>
  ` ${['localhost', '127.0.0.1'].includes(host) ? `http://${host}:* ` : ''}https://${host}:*`;

// The nonce is for the style elements that the component library adds.
const policy = (nonce: string, pictureHosts: string[]) =>
  `default-src 'none'; script-src 'self'; style-src 'self' 'nonce-${nonce}'; ` +
  `img-src 'self' data:${pictureHosts.map(pictureSource).join('')}; ` +
  "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

@Controller()
export class StudioController {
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
  async asset(@Param() { file }: AssetPath, @Res() reply: FastifyReply): Promise<void> {
    const folder = join(pagePath(), '..', 'assets');
    if (!(await readdir(folder)).includes(file))
      throw new Problem('not_found', because('request.no_studio_file'));
    // A file's name holds a hash of its content.
    reply.header('x-content-type-options', 'nosniff');
    await sendFile(reply, file, folder, { maxAge: YEAR_MS, immutable: true });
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
        'content-security-policy': policy(nonce, pictureHostsIn(reply.request.headers.cookie)),
        'cache-control': 'no-store',
        'cross-origin-opener-policy': 'same-origin',
        'referrer-policy': 'no-referrer',
        'x-content-type-options': 'nosniff',
      })
      .type('text/html; charset=utf-8')
      .send(page.replaceAll('%NONCE%', nonce));
  }
}
