import type { Character } from '@wandplay/protocol'
import { RANK_TITLES } from '@wandplay/rules'
import clsx from 'clsx'
import type { ReactNode } from 'react'
import { LISTINGS } from '../../../disciplines/registry.ts'
import { Emblem } from '../../../match/Emblem.tsx'
import { BotMark } from '../../../ui/PlayerLink.tsx'
import { RankBadge } from '../../../ui/RankBadge.tsx'
import { Likeness } from '../guise/Likeness.tsx'
import styles from './CharacterCard.module.css'

interface CharacterCardProps {
  character: Character
  own?: boolean
  /** What can be done with them. */
  children: ReactNode
}

function Record({ npc, rank, wins, defeats, draws, diploma }: Character) {
  const dueled = wins + defeats + draws > 0
  if (npc && !dueled && !diploma) return null
  return (
    <p className={styles.record}>
      <RankBadge rank={rank} />
      <span>{dueled ? `${wins} won, ${defeats} lost, ${draws} drawn` : 'No formal duels'}</span>
      {diploma && <span className="badge">{RANK_TITLES[diploma]} diploma</span>}
    </p>
  )
}

export function CharacterCard({ character, own, children }: CharacterCardProps) {
  const { name, npc, player, sheets } = character
  return (
    <article className={clsx(styles.card, npc && styles.npc, own && styles.own)} aria-label={name}>
      <header>
        <Likeness name={name} guise={character.guise} />
        <h3>
          <bdi>{name}</bdi>
        </h3>
        {!npc && (
          <i className="soft">
            {player ? <bdi>{own ? 'Yours' : player.name}</bdi> : 'No player yet'}
            <BotMark of={player} />
          </i>
        )}
      </header>
      <Record {...character} />
      <ul>
        {LISTINGS.map((listing) => {
          const held = sheets[listing.id]
          return (
            held && (
              <li key={listing.id} title={listing.title}>
                <Emblem listing={listing} />
                <span>
                  <span className={clsx(held.summary.length > 0 && 'visually-hidden')}>
                    {listing.title}{' '}
                  </span>
                  {held.summary.map((phrase, order) => (
                    // biome-ignore lint/suspicious/noArrayIndexKey: a phrase may come twice
                    <span key={order} className={styles.phrase}>
                      {phrase}{' '}
                    </span>
                  ))}
                  {held.unfit && <em className={styles.unfit}>Cannot fight: {held.unfit}</em>}
                </span>
              </li>
            )
          )
        })}
      </ul>
      <footer>{children}</footer>
    </article>
  )
}
