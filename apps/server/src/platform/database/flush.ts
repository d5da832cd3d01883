import fs from 'node:fs'

/** Waits until a file, or a folder's list of entries, is on the disk. */
export function flushPath(path: string) {
  const isFolder = fs.statSync(path).isDirectory()
  // Windows cannot open a folder, and journals its entries itself.
  if (isFolder && process.platform === 'win32') return
  const fd = fs.openSync(path, isFolder ? 'r' : 'r+')
  try {
    fs.fsyncSync(fd)
  } finally {
    fs.closeSync(fd)
  }
}
