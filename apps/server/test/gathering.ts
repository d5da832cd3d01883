/** Gives a way to open a table with Pat playing Ysolde, Sam playing Bram, and one NPC. */
export const gathering =
  (server) =>
  async (sheets = {}) => {
    const [gm, pat, sam] = await Promise.all(['Keeper', 'Pat', 'Sam'].map(server.guest))
    const { id } = await gm.post('/api/tables', { name: 'The Sunken Academy' })
    const path = `/api/tables/${id}`
    const act = (who, name, body) => who.post(`${path}/${name}`, body)
    await act(gm, 'add', { name: 'Ysolde', sheets })
    await act(gm, 'add', { name: 'Bram', sheets })
    const { characters } = await act(gm, 'add', { name: 'The Hag', npc: true, sheets })
    const [ysolde, bram, hag] = characters.map((character) => character.id)
    await act(pat, 'take', { character: ysolde })
    await act(sam, 'take', { character: bram })

    const story = (who) => who.get(`${path}/story`)
    const texts = async (who) => (await story(who)).entries.map(({ text }) => text)
    const inbox = async (who) => (await who.get('/api/notices')).notices
    async function fight(discipline, ...cast) {
      const seats = cast.map((character, side) => ({ character, side }))
      const match = (await act(gm, 'encounter', { discipline, seats })).encounters[0].id
      return { end: () => gm.send('rule', { match, after: 0, ruling: { type: 'conclude' } }) }
    }
    return { gm, pat, sam, id, path, act, ysolde, bram, hag, story, texts, inbox, fight }
  }
