import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

/** A stand-in for a Discord channel, on loopback. Each of `answers` refuses, fails or hangs one post. */
export async function discordChannel() {
  const channel = { tries: [], posts: [], answers: [] }
  const server = createServer(async (request, response) => {
    const body = await json(request)
    channel.tries.push(body)
    const answer = channel.answers.shift()
    if (answer) return answer(response)
    if (!body.content || body.content.length > 2000) return response.writeHead(400).end()
    channel.posts.push(body)
    response.writeHead(204).end()
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')

  return Object.assign(channel, {
    url: `http://127.0.0.1:${server.address().port}/api/webhooks/1/s3cret`,
    /** The lines that were posted since it was last asked. */
    news: () => channel.posts.splice(0).flatMap(({ content }) => content.split('\n')),
    close() {
      server.close()
      server.closeAllConnections()
    },
  })
}
