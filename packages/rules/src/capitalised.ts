export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1)

/** "roundLimit" and "grand-master" as a person would write them. */
export const spelledOut = (name: string) =>
  name
    .replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/(?<=[a-z])[-_](?=[a-z])/g, ' ')
