export const replayPath = (id: string) => `/replay/${id}`
