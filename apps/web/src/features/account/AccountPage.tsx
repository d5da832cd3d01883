import clsx from 'clsx'
import { Link } from 'wouter'
import { Fold } from '../../ui/Fold.tsx'
import { MembersOnly } from '../../ui/MembersOnly.tsx'
import { PageTitle } from '../../ui/PageTitle.tsx'
import { profilePath } from '../../ui/PlayerLink.tsx'
import { BlockList } from '../conduct/BlockList.tsx'
import { LookLink } from '../looks/LookLink.tsx'
import styles from './AccountPage.module.css'
import { BotAccount } from './BotAccount.tsx'
import { ChangePassword } from './ChangePassword.tsx'
import { HidePresence } from './HidePresence.tsx'
import { SignOut, YourData } from './leaving.tsx'
import { ReplaceCode } from './ReplaceCode.tsx'
import { Tokens } from './Tokens.tsx'

export default function AccountPage() {
  return (
    <MembersOnly>
      {(player, admin) => (
        <div className={clsx('parchment', styles.sheet)}>
          <header className="masthead">
            <p className="eyebrow">Your account</p>
            <PageTitle title="Your account">
              <bdi>{player.name}</bdi>
            </PageTitle>
            <p className={styles.links}>
              <Link href={profilePath(player.name)} className="button primary">
                Profile and duels
              </Link>
              <LookLink player={player} />
              {admin && (
                <Link href="/admin" className="button">
                  Administration
                </Link>
              )}
            </p>
          </header>
          <div className={styles.column}>
            <SignOut />
            <HidePresence />
            <BlockList />
          </div>
          <div className={styles.column}>
            <ChangePassword {...player} />
            <ReplaceCode key={player.id} {...player} />
            <YourData {...player} />
          </div>
          <Fold title="For programmers" className={styles.programmers}>
            <div className={styles.columns}>
              <Tokens />
              <BotAccount {...player} />
            </div>
          </Fold>
        </div>
      )}
    </MembersOnly>
  )
}
