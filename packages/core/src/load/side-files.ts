// What operating systems, editors and an interrupted write leave beside the user's files.

const SIDE_FILES: readonly RegExp[] = [
  // macOS, in archives and on other systems' disks too
  /^(?:\._.*|\.DS_Store|\.AppleDouble|__MACOSX|Icon\r)$/s,
  // Windows, and its downloads as WSL shows them
  /^(?:Thumbs\.db|desktop\.ini|\$RECYCLE\.BIN|.+[:\uf03a]Zone\.Identifier)$/is,
  // Linux desktops and network drives
  /^(?:\.Trash-\d+|\.nfs[\da-f]{8,}|\.fuse_hidden[\da-f]+|@eaDir)$/,
  // Locks of Emacs, Microsoft Office and LibreOffice
  /^(?:\.#|~\$|\.~lock\.)/,
  // Backups and unsaved work of Emacs, Vim, Kate, JetBrains' editors and Jupyter
  /^(?:.+~|#.+#|\..+\.(?:sw[m-p]|kate-swp)|.+___jb_(?:tmp|old)___|\.ipynb_checkpoints)$/s,
  // `FileDraft`
  /^\.cuecard-.+\.tmp$/,
];

/** Whether a file or folder of this name is none of the user's own work, so that every scan passes over it. */
export function isSideFile(name: string): boolean {
  return SIDE_FILES.some((pattern) => pattern.test(name));
}
