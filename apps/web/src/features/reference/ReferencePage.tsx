import { pathOf } from '@wandplay/client'
import clsx from 'clsx'
import { useEffect, useState } from 'react'
import { Link } from 'wouter'
import { useCall } from '../../data/useCall.ts'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { Loading } from '../../ui/Placeholder.tsx'
import { Unavailable } from '../../ui/Unavailable.tsx'
import { CallEntry } from './CallEntry.tsx'
import { callsIn, type OpenApi } from './openapi.ts'
import styles from './Reference.module.css'

const DOCUMENT = 'GET /api/openapi.json'

function Reference({ api }: { api: OpenApi }) {
  const [search, setSearch] = useState('')
  // The browser looked for a linked chapter before there was one.
  useEffect(() => {
    document.getElementById(location.hash.slice(1))?.scrollIntoView()
  }, [])
  const words = search.toLowerCase().split(/\s+/)
  const found = callsIn(api).filter(({ method, path, summary }) =>
    words.every((word) => `${method} ${path} ${summary}`.toLowerCase().includes(word)),
  )
  const chapters = api.tags
    .map((tag) => ({
      ...tag,
      id: tag.name.toLowerCase().replaceAll(' ', '-'),
      calls: found.filter(({ tags }) => tags.includes(tag.name)),
    }))
    .filter(({ calls }) => calls.length > 0)

  return (
    <div className={styles.page}>
      <header className={styles.heading}>
        <p className="eyebrow">For bots and other programs</p>
        <PageTitle title="The API" />
        <p className="soft">
          JSON over HTTP, drawn from this server’s <a href={pathOf(DOCUMENT)}>OpenAPI document</a>.
        </p>
      </header>
      <aside className={clsx('panel', styles.contents)}>
        <input
          type="search"
          aria-label="Find a call"
          placeholder="Find a call"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <nav aria-label="Chapters">
          {chapters.map(({ id, name }) => (
            <a key={id} href={`#${id}`}>
              {name}
            </a>
          ))}
        </nav>
      </aside>
      <div className={clsx('parchment', styles.sheet)}>
        {search.trim() ? (
          <p className="soft" role="status">
            {found.length > 0 ? `Calls found: ${found.length}` : 'No call has those words.'}
          </p>
        ) : (
          <p>
            <code>POST /api/guests</code> gives a token, and so does{' '}
            <Link href="/account">your account’s page</Link>. Send it as{' '}
            <code>Authorization: Bearer TOKEN</code>. A refusal is a 4xx or 503 with{' '}
            <code>{'{error: {code, message}}'}</code>. {api.info.description}
          </p>
        )}
        {chapters.map(({ id, name, description, calls }) => (
          <section key={id} id={id} aria-label={name}>
            <h2>{name}</h2>
            <p className="soft">{description}</p>
            {calls.map((call) => (
              <CallEntry
                key={call.method + call.path}
                call={call}
                components={api.components.schemas}
              />
            ))}
          </section>
        ))}
      </div>
    </div>
  )
}

export default function ReferencePage() {
  const { data, error, mutate } = useCall(DOCUMENT, {}, { revalidateOnFocus: false })
  if (data) return <Reference api={data as OpenApi} />
  if (error) return <Unavailable title="The API cannot be read" error={error} retry={mutate} />
  return <Loading>Opening the book…</Loading>
}
