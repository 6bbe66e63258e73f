#!/bin/sh
# Starts Tablecall and opens it in the browser.
here=$(cd -- "$(dirname -- "$0")" && pwd)
program=$here/program

# Whoever runs this has allowed the download once. macOS would ask again for each library in it.
xattr -dr com.apple.quarantine "$program" 2>/dev/null

export TABLECALL_LAUNCHER="$here/${0##*/}"
exec "$program/node" "$program/dist/server/cli/launcher.js" "$@"
