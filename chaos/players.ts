import { setTimeout as sleep } from 'node:timers/promises'
import retry from 'p-retry'
import { type Wandplay, WandplayError } from '../packages/client/src/index.ts'
import type { Ledger } from './ledger.ts'
import type { Luck } from './luck.ts'

export interface Stage {
  ledger: Ledger
  /** Enough has been played: finish the duel at hand, and start no other. */
  enough: AbortSignal
  /** The run is over, well or badly. */
  over: AbortSignal
}

const THINKING_MS = 250

export const patiently = <T>({ over }: Stage, request: () => Promise<T>) =>
  retry(request, {
    retries: Number.POSITIVE_INFINITY,
    minTimeout: 250,
    factor: 1,
    shouldRetry: ({ error }) => error instanceof WandplayError && error.retryable,
    signal: over,
  })

const unless = (code: WandplayError['code']) => (error: unknown) => {
  if (!(error instanceof WandplayError && error.code === code)) throw error
  return false
}

/** Plays one seat to the end, always well within the clock, over an unreliable socket. */
async function playSeat({ ledger, over }: Stage, luck: Luck, player: Wandplay, match: string) {
  const testimony = ledger.open(player, match)
  const followed = player.follow(match)
  let played = 0
  try {
    for (;;) {
      const view = await followed.until(
        ({ result, round, choices }) => Boolean(result) || (round > played && choices.length > 0),
      )
      if (view.result) {
        testimony.last = view
        return void ledger.finished.add(match)
      }
      played = view.round
      await sleep(luck.below(THINKING_MS), null, { signal: over })
      if (played > 1 && luck.oneIn(15)) {
        testimony.resigned = await followed.resign().then(() => true, unless('match.over'))
        continue
      }

      const move = luck.pick(view.choices)
      const payload = { match, round: played, move, entropy: String(luck.below(1e9)) }
      const send = () =>
        player.sendUntilAnswered('move', payload, over).then(() => true, unless('match.over'))
      const sent = send().then((ok) => ok && ledger.acknowledge(testimony, payload.round, move))
      if (luck.oneIn(40) && player.socket.connected) {
        ledger.counts['sockets dropped']++
        player.socket.io.engine.close()
      }
      const again = luck.oneIn(8)
      if (again) ledger.counts['moves resent']++
      await Promise.all([sent, again && sleep(luck.below(20)).then(send)])
    }
  } finally {
    followed.close()
  }
}

export async function playRated(stage: Stage, luck: Luck, player: Wandplay) {
  while (!stage.enough.aborted) {
    const match = await player.seek('wizardly', stage.enough)
    if (match) await playSeat(stage, luck, player, match)
  }
}

/** With no guest, the host plays the built-in opponent. */
export async function playFriendlies(stage: Stage, luck: Luck, host: Wandplay, guest?: Wandplay) {
  const [hostLuck, guestLuck] = [luck.of('host'), luck.of('guest')]
  const opponent = guest ? undefined : 'npc'
  while (!stage.enough.aborted) {
    const { id } = await patiently(stage, () =>
      host.call('POST /api/matches', {
        body: { discipline: 'wizardly', clock: 'quick', opponent },
      }),
    )
    if (guest)
      await patiently(stage, () =>
        guest
          .call('POST /api/matches/:id/seats', { params: { id } })
          .catch(unless('match.already_seated')),
      )
    await Promise.all([
      playSeat(stage, hostLuck, host, id),
      guest && playSeat(stage, guestLuck, guest, id),
    ])
  }
}
