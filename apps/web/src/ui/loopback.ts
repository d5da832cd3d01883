/** Whether a link leads back to whichever computer opens it. `URL` gives each address one spelling. */
export const isLoopback = (url: string) =>
  /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(url).hostname)
