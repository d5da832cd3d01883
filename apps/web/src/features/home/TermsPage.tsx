import type { ClockName } from '@wandplay/protocol'
import { type SubmitEvent, use, useState } from 'react'
import { Link, useLocation, useSearchParams } from 'wouter'
import { usePlayer } from '../../data/identity.ts'
import { entrancePath, guidePath } from '../../data/paths.ts'
import { useHosting } from '../../data/useHosting.ts'
import { DisciplinePicker } from '../../disciplines/DisciplinePicker.tsx'
import { FLAGSHIP } from '../../disciplines/registry.ts'
import { ClockField } from '../../match/ClockField.tsx'
import { KitSlot } from '../../match/KitSlot.tsx'
import type { Listing } from '../../match/screen.ts'
import { RareTerms, TermsSheet } from '../../match/TermsSheet.tsx'
import { Failure } from '../../ui/Failure.tsx'
import { Segmented } from '../../ui/Segmented.tsx'
import { SolvingNotice } from '../../ui/SolvingNotice.tsx'
import { Toggle } from '../../ui/Toggle.tsx'
import { RivalField } from '../members/RivalField.tsx'
import { OpponentPicker } from './OpponentPicker.tsx'
import styles from './TermsPage.module.css'

const OPPONENTS = ['link', 'name', 'board', 'bot'] as const

export default function TermsPage({ listing }: { listing: Listing }) {
  const { Fields, read, opponents, byHeart: byHeartHint } = use(listing.setup())
  const { practice } = listing
  const [query] = useSearchParams()
  const search = query.toString()
  const [invite, setInvite] = useState(query.get('invite') ?? '')
  const [opponent, setOpponent] = useState<(typeof OPPONENTS)[number]>(
    invite ? 'name' : (OPPONENTS.find((option) => query.has(option)) ?? 'link'),
  )
  const againstBot = opponent === 'bot'
  const posted = opponent === 'board'
  const [path] = useLocation()
  const enrolled = usePlayer()?.kind === 'account'
  const [wantsRated, setRated] = useState(false)
  const rated = wantsRated && enrolled && !againstBot
  const [bot, setBot] = useState(practice.opponent)
  const botName = opponents.find(({ id }) => id === bot)?.name ?? practice.name
  const wording = {
    link: { title: 'A friend', hint: 'by link', seat: 'Your friend', verb: 'Make the link' },
    name: {
      title: 'A rival',
      hint: 'by name',
      seat: invite.trim() || 'Your rival',
      verb: 'Send the challenge',
    },
    board: {
      title: 'Anyone',
      hint: 'on the board',
      seat: 'Your rival',
      verb: 'Post the challenge',
    },
    bot: {
      title: 'The computer',
      hint: 'at once',
      seat: botName,
      verb: 'Begin the duel',
    },
  }
  const [chosenClock, setClock] = useState<ClockName | null>(null)
  // Nobody is kept waiting in a duel with a bot.
  const wanted = chosenClock ?? (againstBot ? 'none' : 'standard')
  const clock = rated && wanted === 'none' ? 'standard' : wanted
  const [wantsByHeart, setByHeart] = useState(false)
  const byHeart = wantsByHeart && clock === 'quick' && !rated
  const { host, busy, failure } = useHosting()
  const [mistake, setMistake] = useState<string | null>(null)

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault()
    const form = new FormData(event.currentTarget)
    const { bots: further = [], ...terms }: ReturnType<typeof read> = rated ? {} : read(form)
    const bots = againstBot ? [1, ...further] : further
    if (opponent === 'name' && form.getAll('seat').length > 2) {
      setMistake('A challenge by name is for two. To fill several seats, choose a friend by link.')
      return
    }
    setMistake(null)
    host({
      discipline: listing.id,
      ...(bots.length > 0 && { opponent: bot, bots }),
      invite: opponent === 'name' ? invite : undefined,
      clock,
      rated,
      posted,
      listed: posted || form.has('listed'),
      ...terms,
      ...(byHeart && { rules: { ...(terms.rules as object), byHeart } }),
    })
  }

  return (
    <>
      <DisciplinePicker base="/new" current={listing.id} search={search && `?${search}`} />
      <TermsSheet
        listing={listing}
        title="Set the terms"
        verb={wording[opponent].verb}
        busy={busy}
        news={
          <>
            {againstBot && listing === FLAGSHIP && <SolvingNotice busy={busy} />}
            <Failure message={mistake ?? failure} />
          </>
        }
        onSubmit={submit}
      >
        <p className={styles.about}>
          {listing.line} <Link href={guidePath(listing.id)}>Read the rules</Link>
        </p>
        <fieldset>
          <legend>Opponent</legend>
          <Segmented
            className={styles.opponents}
            options={OPPONENTS}
            value={opponent}
            onChange={setOpponent}
            hintOf={(option) => wording[option].hint}
          >
            {(option) => wording[option].title}
          </Segmented>
          {opponent === 'name' && <RivalField name={invite} onChange={setInvite} />}
          {posted && !enrolled && (
            <p className="soft">
              <Link href={entrancePath('signin', `${path}?board`)}>Sign in</Link> to post on the
              board.
            </p>
          )}
        </fieldset>
        <div>
          <ClockField clock={clock} onChange={setClock} required={rated} />
          {byHeartHint && !rated && (
            <Toggle
              title="By heart"
              hint={byHeartHint}
              checked={byHeart}
              onChange={(on) => {
                setByHeart(on)
                if (on) setClock('quick')
              }}
            />
          )}
          {enrolled && !againstBot && (
            <Toggle
              title="Rated"
              hint="It counts for rating and rank. Between accounts, on level terms, with no hints."
              checked={rated}
              onChange={setRated}
            />
          )}
        </div>
        {againstBot && <OpponentPicker opponents={opponents} chosen={bot} onChoose={setBot} />}
        <KitSlot listing={listing} rated={rated} />
        {!(rated && posted) && (
          <RareTerms
            title={
              rated
                ? 'More terms'
                : `More terms: rules, ${listing === FLAGSHIP ? 'duelists' : 'seats and sides'}`
            }
          >
            {!rated && <Fields names={['You', wording[opponent].seat]} practice={againstBot} />}
            {!posted && (
              <Toggle
                name="listed"
                title="List this duel"
                hint="Otherwise only those with the link can watch"
                defaultChecked
              />
            )}
          </RareTerms>
        )}
      </TermsSheet>
    </>
  )
}
