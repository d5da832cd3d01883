import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { OVERLAY_PREFIX } from '@wandplay/protocol'
import escapeHtml from 'escape-html'
import type { FastifyReply } from 'fastify'
import type { Needs } from '../../core/core.ts'
import { WEB_CLIENT } from '../../installation.ts'
import { linkBase } from '../../platform/http/origin.ts'
import { within } from '../../platform/runtime/time.ts'
import { sharedReader } from '../../platform/workers/shared.ts'
import { readClub } from '../club/club.ts'
import type { Preview } from './previews.ts'

export const PICTURE = 'preview.jpg'

const SITE = {
  title: 'Wandplay',
  description: 'Wizard duels in your browser. Pick a move in secret, then reveal together.',
}

/** After this long a page goes out with the club as it was last read. */
const CLUB_MS = 250

function headOf(site: Preview, preview: Partial<Preview>, base: string) {
  const { title, description, path, unlisted } = { ...site, ...preview }
  const properties = {
    'og:type': 'website',
    // The web client takes the club's name from here.
    'og:site_name': site.title,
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

/** Whatever its preview leaves out is the club's own. */
export type SendPage = (reply: FastifyReply, preview?: Partial<Preview>) => Promise<FastifyReply>

/** The client does its own routing, so every page is one file under a head of its own. */
export function pageSender({ db, settings, time }: Needs<'db' | 'settings' | 'time'>): SendPage {
  let site = SITE
  const readSite = sharedReader(async () => {
    const { name, notice } = await readClub(db)
    site = {
      title: name ?? SITE.title,
      description: notice?.replace(/\s+/g, ' ') ?? SITE.description,
    }
  })
  return async (reply, preview = {}) => {
    await within(time, CLUB_MS, readSite).catch(() => {})
    const { headers, url } = reply.request
    // The Host header is whatever its sender likes.
    const base = URL.parse(linkBase(headers, settings))?.origin ?? ''
    const file = await readFile(join(WEB_CLIENT, 'index.html'), 'utf8')
    // Marked here too, or a stream would go dark until the script had arrived.
    const page = url.startsWith(OVERLAY_PREFIX) ? file.replace('<html', '<html data-overlay') : file
    return reply
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-cache')
      .send(page.replace(/<title>.*<\/title>/, () => headOf(site, preview, base)))
  }
}
