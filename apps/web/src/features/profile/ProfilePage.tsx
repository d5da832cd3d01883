import type { Profile } from '@wandplay/protocol'
import { duelsIn, PLACING_DUELS } from '@wandplay/rules'
import { use } from 'react'
import { Link, useParams } from 'wouter'
import { useMe } from '../../data/identity.ts'
import { inDiscipline, WIZARD_PATH } from '../../data/paths.ts'
import { useCall } from '../../data/useCall.ts'
import { DisciplinePicker } from '../../disciplines/DisciplinePicker.tsx'
import type { Listing } from '../../match/screen.ts'
import { Portrait } from '../../scene/Portrait.tsx'
import { dayOf } from '../../ui/dates.ts'
import { OverlayLink } from '../../ui/OverlayLink.tsx'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { Loading } from '../../ui/Placeholder.tsx'
import { BotMark, profilePath } from '../../ui/PlayerLink.tsx'
import { Rating } from '../../ui/Rating.tsx'
import { Tally } from '../../ui/Tally.tsx'
import { Unavailable } from '../../ui/Unavailable.tsx'
import { AcademyShelf } from '../academy/AcademyShelf.tsx'
import { BlockOrReport } from '../conduct/BlockOrReport.tsx'
import { Scouting } from '../insights/Scouting.tsx'
import { ChallengeLink } from '../members/ChallengeLink.tsx'
import { SeasonTrophies } from '../seasons/SeasonTrophies.tsx'
import { Trophies } from '../tournament/Trophies.tsx'
import { History } from './History.tsx'
import styles from './ProfilePage.module.css'
import { RankCard } from './RankCard.tsx'
import { RatingChart } from './RatingChart.tsx'
import { Rivals } from './Rivals.tsx'

function Figures({ profile }: { profile: Profile }) {
  const { name, discipline, position, placing, provisional, bot } = profile
  const place = `${inDiscipline('/ladder', discipline)}?${bot ? 'bots=true&' : ''}around=${encodeURIComponent(name)}`
  const standing = placing ? `${duelsIn(profile)} of ${PLACING_DUELS} duels` : `No. ${position}`
  return (
    <dl className={styles.figures}>
      <div>
        <dt>{provisional ? 'Provisional' : 'Rating'}</dt>
        <dd>
          <Rating points={profile.rating} provisional={provisional} />
        </dd>
      </div>
      <div>
        <dt>{position && placing ? 'Placing' : bot ? 'Bot ladder' : 'Ladder'}</dt>
        <dd>{position ? <Link href={place}>{standing}</Link> : '–'}</dd>
      </div>
      <div>
        <dt>Won–lost{profile.draws > 0 && '–drawn'}</dt>
        <dd>
          <Tally of={profile} />
        </dd>
      </div>
    </dl>
  )
}

export default function ProfilePage({ listing }: { listing: Listing }) {
  const { name = '' } = useParams()
  // Asked for now and awaited below, so that it is fetched alongside the profile.
  const coming = listing.screen()
  const me = useMe().data
  const input = { params: { name }, query: { discipline: listing.id } }
  const { data: profile, error, mutate } = useCall('GET /api/players/:name', input)
  if (!profile && error) {
    return <Unavailable title="This duelist cannot be shown" error={error} retry={mutate} />
  }
  if (!profile) return <Loading>Looking up the duelist…</Loading>

  const screen = use(coming)
  const encoded = encodeURIComponent(profile.name)
  return (
    <div className={styles.page}>
      <header className={styles.heading}>
        <Portrait of={profile} large />
        <div>
          <PageTitle title={profile.name}>
            <bdi>{profile.name}</bdi>
          </PageTitle>
          <p className="soft">
            Joined {dayOf(profile.joinedAt)}
            <BotMark of={profile} /> {profile.banned && <b className="badge">Banned</b>}
          </p>
        </div>
        <div className={styles.actions}>
          <ChallengeLink name={profile.name} discipline={listing.id} />
          {me?.player?.id === profile.id && (
            <Link href={WIZARD_PATH} className="button">
              Change your look
            </Link>
          )}
          {me?.admin && (
            <Link href={`/admin?player=${encoded}`} className="button">
              Administer
            </Link>
          )}
          {me && me.player?.id !== profile.id && (
            <BlockOrReport id={profile.id} name={profile.name} />
          )}
        </div>
      </header>
      <DisciplinePicker base={profilePath(profile.name)} current={listing.id} />
      <section className="parchment" aria-label="Rating">
        <Figures profile={profile} />
        <RatingChart chart={profile.chart} peak={profile.peak} />
      </section>
      <div className={styles.side}>
        <RankCard profile={profile} perks={screen.perks} />
        <SeasonTrophies name={profile.name} />
        <Trophies name={profile.name} />
        <AcademyShelf name={profile.name} />
        <Rivals profile={profile} viewerId={me?.player?.id} />
        {me?.player?.id === profile.id && (
          <section className="panel" aria-labelledby="stream">
            <h2 id="stream">On stream</h2>
            <OverlayLink of="player" id={profile.name} />
          </section>
        )}
      </div>
      <Scouting profile={profile} screen={screen} />
      <History name={profile.name} />
    </div>
  )
}
