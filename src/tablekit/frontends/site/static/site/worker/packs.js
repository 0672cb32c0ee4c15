// Many files as one: a line of JSON with each path, size and date, then their contents.

/** @typedef {[path: string, bytes: Uint8Array<ArrayBuffer>, time: number]} Packed */

const NEWLINE = 10;

/** @param {ArrayBuffer} buffer @returns {Packed[]} */
export function unpack(buffer) {
  const bytes = new Uint8Array(buffer);
  let end = bytes.indexOf(NEWLINE) + 1;
  /** @type {[string, number, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return index.map(([path, size, time]) => {
    end += size;
    return [path, bytes.subarray(end - size, end), time];
  });
}

/** @param {Packed[]} files */
export function pack(files) {
  const index = JSON.stringify(files.map(([path, bytes, time]) => [path, bytes.length, time]));
  return new Blob([`${index}\n`, ...files.map(([, bytes]) => bytes)]);
}

/**
 * Put a file in Python's file system, which takes the bytes over.
 * @param {any} FS
 * @param {Packed} file
 */
export function lay(FS, [path, bytes, time]) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, bytes, { canOwn: true });
  FS.utime(path, time, time);
}

/**
 * Every file under a folder.
 * @param {any} FS
 * @param {string} folder
 * @returns {[path: string, status: {ino: number, size: number, mtime: Date}][]}
 */
export function walk(FS, folder) {
  /** @type {string[]} */
  const names = FS.readdir(folder).filter((/** @type {string} */ name) => !/^\.\.?$/.test(name));
  return names.flatMap((name) => {
    const status = FS.stat(`${folder}/${name}`);
    return FS.isDir(status.mode) ? walk(FS, `${folder}/${name}`) : [[`${folder}/${name}`, status]];
  });
}
