import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { OVERLAY_PREFIX } from '@wandplay/protocol'
import escapeHtml from 'escape-html'
import type { FastifyReply } from 'fastify'
import { WEB_CLIENT } from '../../installation.ts'
import { linkBase } from '../../platform/http/origin.ts'
import type { Settings } from '../../platform/runtime/settings.ts'
import { type Preview, SITE_PREVIEW } from './previews.ts'

export const PICTURE = 'preview.jpg'

function headOf({ title, description, path, unlisted }: Preview, base: string) {
  const properties = {
    'og:type': 'website',
    'og:site_name': SITE_PREVIEW.title,
    'og:title': title,
    'og:description': description,
    'og:url': path && base + path,
    'og:image': `${base}/${PICTURE}`,
    'og:image:width': '1200',
    'og:image:height': '630',
    'og:image:alt': 'Two wizards duel in a candle-lit hall',
  }
  // Twitter takes the rest of its card from Open Graph.
  const names = {
    description,
    'twitter:card': 'summary_large_image',
    robots: unlisted && 'noindex',
  }
  const tags = (attribute: string, contents: object) =>
    Object.entries(contents)
      .filter(([, content]) => content)
      .map(([key, content]) => `<meta ${attribute}="${key}" content="${escapeHtml(content)}">`)
  const all = [...tags('property', properties), ...tags('name', names)]
  return `<title>${escapeHtml(title)}</title>${all.join('')}`
}

/** The client does its own routing, so every page is one file under a head of its own. */
export async function sendPage(reply: FastifyReply, settings: Settings, preview = SITE_PREVIEW) {
  const { headers, url } = reply.request
  // The Host header is whatever its sender likes.
  const base = URL.parse(linkBase(headers, settings))?.origin ?? ''
  const file = await readFile(join(WEB_CLIENT, 'index.html'), 'utf8')
  // Marked here too, or a stream would go dark until the script had arrived.
  const page = url.startsWith(OVERLAY_PREFIX) ? file.replace('<html', '<html data-overlay') : file
  return reply
    .type('text/html; charset=utf-8')
    .header('cache-control', 'no-cache')
    .send(page.replace(/<title>.*<\/title>/, () => headOf(preview, base)))
}
