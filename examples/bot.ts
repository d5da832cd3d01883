// A whole bot, which plays every discipline at random. Give it a better `move`: see docs/bots.md.
import { enterAsBot, runBot } from '../packages/client/src/index.ts'

const USAGE = `Usage: npm run bot -- URL TOKEN_OR_NAME [DISCIPLINE]
URL is the server's, or the link of a tournament to enter. A name signs up a new bot account.
With a discipline, it seeks duels on the bots' ladder too.
WANDPLAY_URL, WANDPLAY_BOT and WANDPLAY_SEEK can stand in for the three.`

const { argv, env } = process
const [url = env.WANDPLAY_URL, who = env.WANDPLAY_BOT, seek = env.WANDPLAY_SEEK] = argv.slice(2)

const anyOf = <T>(list: readonly T[]) => list[Math.floor(Math.random() * list.length)] as T

try {
  if (!url || !who) throw new Error(USAGE)
  const [site = url, tournament] = url.split(/\/tournament\/([\w-]+)/)
  const { client, player, secrets } = await enterAsBot(site, who)
  if (secrets)
    console.log('Keep these, and give the token in place of the name next time:', secrets)
  console.log(`Challenge ${player.name} at`, new URL(`/players/${player.name}`, url).href)
  if (tournament) console.log('Entered', (await client.tournaments.act(tournament, 'join')).name)

  await runBot(client, {
    seek,
    move: (view) => anyOf(view.choices),
    answer: (question) => anyOf(question.options),
    onEnd: ({ url, result, seats, seat }) => {
      const won = seat !== null && result?.winner === seats[seat]?.side
      console.log(result?.winner === null ? 'No winner' : won ? 'Won' : 'Lost', url)
    },
  })
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exit(1)
}
