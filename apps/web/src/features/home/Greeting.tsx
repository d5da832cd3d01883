import type { Player } from '@wandplay/protocol'
import { duelsIn } from '@wandplay/rules'
import { lookOf } from '@wandplay/rules/look'
import { Link } from 'wouter'
import { WIZARD_PATH } from '../../data/paths.ts'
import { useCall } from '../../data/useCall.ts'
import { useHosting } from '../../data/useHosting.ts'
import { FLAGSHIP } from '../../disciplines/registry.ts'
import { Scene } from '../../scene/Scene.tsx'
import { POSES } from '../../scene/wizard/pose.ts'
import { Wizard } from '../../scene/wizard/Wizard.tsx'
import { Button } from '../../ui/Button.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { profilePath } from '../../ui/PlayerLink.tsx'
import { RankBadge } from '../../ui/RankBadge.tsx'
import { Rating } from '../../ui/Rating.tsx'
import { SeekButton } from '../queue/SeekButton.tsx'
import styles from './Greeting.module.css'

function Standing({ name }: { name: string }) {
  const { data } = useCall('GET /api/players/:name', { params: { name } })
  return (
    <p className={styles.standing}>
      {data && (
        <Link href={profilePath(name)}>
          <RankBadge rank={data.rank} />{' '}
          {duelsIn(data) > 0 && <Rating points={data.rating} provisional={data.provisional} />}
        </Link>
      )}
    </p>
  )
}

/** The top of a member's page: their own wizard in the hall. It is low, so that their turns show too. */
export function Greeting({ player }: { player: Player }) {
  const { host, busy, failure } = useHosting()
  const discipline = FLAGSHIP.id
  return (
    <section className={styles.greeting}>
      <Scene span={220} className={styles.scene}>
        <Wizard look={lookOf(player)} ornaments={player.ornaments} pose={POSES.guard} mood="calm" />
      </Scene>
      <div className={styles.who}>
        <PageTitle title="The hall">
          <bdi>{player.name}</bdi>
        </PageTitle>
        <Standing name={player.name} />
        {!player.look && <Link href={WIZARD_PATH}>Choose your look</Link>}
      </div>
      <div className={styles.ways}>
        <SeekButton discipline={discipline} className="button primary">
          Play a rated duel
        </SeekButton>
        <Button look="" off={busy} onClick={() => host({ discipline })}>
          Challenge a friend
        </Button>
        <Failure message={failure} />
      </div>
    </section>
  )
}
