#!/bin/sh
# Starts Tablecall and opens it in the browser.
self=$(readlink -f -- "$0")
program=${self%/*}/program

# Some file managers start a script with no window, and then nothing could show or stop it.
if [ $# = 0 ] && [ ! -t 0 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
  case $TERM in '' | dumb | linux)
    for terminal in 'konsole -e' 'gnome-terminal --wait --' 'xfce4-terminal -x' \
      'x-terminal-emulator -e' 'xterm -e'; do
      command -v "${terminal%% *}" >/dev/null && exec $terminal "$self" open
    done
    ;;
  esac
fi

export TABLECALL_LAUNCHER="$self"
exec "$program/node" "$program/dist/server/cli/launcher.js" "$@"
