import type { FollowedMatch } from '../packages/client/src/index.ts'
import type { Payload } from '../packages/protocol/src/index.ts'
import { peek, say } from './chat.ts'
import type { Luck } from './luck.ts'
import { type Actor, type Stage, unless, type Way } from './stage.ts'

const THINKING_MS = 250
/** Two accounts have ten rated duels a day, so in a long run newcomers must take over. */
const DUELS_AN_ACCOUNT = 12

/** Plays one seat to the end, always well within the clock, over an unreliable socket. */
export async function playSeat(stage: Stage, luck: Luck, player: Actor, followed: FollowedMatch) {
  const { ledger, over } = stage
  const match = followed.id
  const testimony = ledger.open(player, match)
  player.route(match)
  const asides: Promise<unknown>[] = []
  /** Holds up no move. If it fails, that shows at the duel's end. */
  function aside(task: Promise<unknown>) {
    asides.push(task)
    task.catch(() => {})
  }
  let played = 0
  try {
    for (;;) {
      const view = await followed.until(
        ({ result, round, choices }) => Boolean(result) || (round > played && choices.length > 0),
      )
      if (view.result) {
        testimony.last = view
        ledger.finished.add(match)
        return void (await Promise.all(asides))
      }
      played = view.round
      testimony.atStake = view.stakes.rated || view.origin === 'tournament'
      await stage.wait(luck.below(THINKING_MS))
      if (luck.oneIn(8)) aside(say(stage, player, `duel:${match}`, luck.oneIn(3)))
      if (luck.oneIn(8) && testimony.atStake) aside(peek(stage, player, match))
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
      await Promise.all([sent, again && stage.wait(luck.below(20)).then(send)])
    }
  } finally {
    followed.close()
    player.route()
  }
}

export async function playRated(stage: Stage, luck: Luck, way: Way) {
  while (!stage.enough.aborted) {
    const player = await stage.arrive('account', way)
    for (let duels = 0; duels < DUELS_AN_ACCOUNT && !stage.enough.aborted; duels++) {
      const match = await player.seek('wizardly', stage.enough)
      if (match) await playSeat(stage, luck, player, player.follow(match))
    }
    player.close()
  }
}

/** As the site does it, over the socket, or as a client of the first release does. */
async function create(host: Actor, body: Payload<'create'>) {
  if (host.way === 'routed') return host.create(body)
  return host.follow((await host.call('POST /api/matches', { body })).id)
}

async function sit(stage: Stage, guest: Actor, id: string) {
  guest.route(id)
  const followed = guest.follow(id)
  const ask = (): Promise<unknown> =>
    guest.way === 'routed'
      ? followed.sit()
      : guest.call('POST /api/matches/:id/seats', { params: { id } })
  await stage.patiently(() => ask().catch(unless('match.already_seated')))
  if (guest.way !== 'routed') followed.refresh()
  return followed
}

/** With no guest, the host plays the built-in opponent. */
export async function playFriendlies(stage: Stage, luck: Luck, ways: readonly [Way, Way?]) {
  const [hostLuck, guestLuck] = [luck.of('host'), luck.of('guest')]
  const host = await stage.arrive('guest', ways[0])
  const guest = ways.length > 1 && (await stage.arrive('guest', ways[1]))
  const opponent = guest ? undefined : 'npc'
  while (!stage.enough.aborted) {
    const followed = await stage.patiently(() =>
      create(host, { discipline: 'wizardly', clock: 'quick', opponent }),
    )
    await Promise.all([
      playSeat(stage, hostLuck, host, followed),
      guest && sit(stage, guest, followed.id).then((own) => playSeat(stage, guestLuck, guest, own)),
    ])
  }
}
