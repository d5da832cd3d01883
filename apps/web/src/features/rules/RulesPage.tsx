import clsx from 'clsx'
import { use, useEffect } from 'react'
import { Link } from 'wouter'
import { lessonPath } from '../../data/paths.ts'
import { DisciplinePicker } from '../../disciplines/DisciplinePicker.tsx'
import { HouseMark } from '../../match/prose.tsx'
import type { Listing } from '../../match/screen.ts'
import { PageTitle } from '../../ui/PageTitle.tsx'
import styles from './RulesPage.module.css'

export default function RulesPage({ listing }: { listing: Listing }) {
  const { chapters, Credit } = use(listing.guide())
  const article = listing.title.endsWith('Duel') ? ' the' : ''
  // The browser looked for the linked chapter before the guide had arrived.
  useEffect(() => {
    document.getElementById(location.hash.slice(1))?.scrollIntoView()
  }, [])
  return (
    <div className={styles.page}>
      <DisciplinePicker base="/rules" current={listing.id} />
      <header className={styles.heading}>
        <p className="eyebrow">The rules of{article}</p>
        <PageTitle title={`Rules of${article} ${listing.title}`}>{listing.title}</PageTitle>
        {listing.course && (
          <Link href={lessonPath(listing.id)} className="button">
            Learn it by playing
          </Link>
        )}
      </header>
      <nav className={styles.contents} aria-label="Chapters">
        <ol>
          {chapters.map(({ id, title }) => (
            <li key={id}>
              <a href={`#${id}`}>{title}</a>
            </li>
          ))}
        </ol>
      </nav>
      <article className={clsx('parchment', styles.book)}>
        {chapters.map(({ id, title, Text }) => (
          <section key={id} id={id}>
            <h2>{title}</h2>
            <Text />
          </section>
        ))}
        <hr />
        <footer className="soft">
          <p>
            <Credit />
          </p>
          <p>
            <HouseMark /> marks a choice of ours, where the source leaves a gap for a game master to
            fill.
          </p>
        </footer>
      </article>
    </div>
  )
}
