/** Gives `ok`, or the code of the refusal. */
export const say = async (speaker, room, text) =>
  (await speaker.send('say', { room, text })).error?.code ?? 'ok'

/** What a room's page holds, or the code of the refusal. */
export async function textsIn(reader, room) {
  const { lines, error } = await reader.get(`/api/chat/${room}`)
  return error?.code ?? lines.map(({ text }) => text)
}

/** What each has heard said, once all that their node has sent them has arrived. */
export const hearsay = (...listeners) =>
  Promise.all(
    listeners.map(async (listener) => {
      await listener.send('time', {})
      return listener.heard('said').map(({ line }) => line.text)
    }),
  )
