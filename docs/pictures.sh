#!/usr/bin/env bash
# Remakes the pictures in docs/ from the real game.
# Debian packages needed: xvfb xauth xterm xdotool imagemagick fonts-dejavu-core
set -euo pipefail
cd "$(dirname "$0")/.."
if [[ ${1:-} != --in-display ]]; then
  cargo build --release
  exec xvfb-run --auto-servernum --server-args='-screen 0 1600x1000x24' docs/pictures.sh --in-display
fi

# picture NAME KEYS: the keys are typed into a round against 5234.
picture() {
  local home
  home=$(mktemp -d)
  touch "$home/config.toml"
  LC_ALL=C.UTF-8 XDG_DATA_HOME=$home xterm -geometry 80x24+0+0 -fa 'DejaVu Sans Mono' -fs 12 -bg '#121212' -fg '#e4e4e4' -b 10 -bw 0 \
    -e target/release/bullcow --config "$home/config.toml" --language en --secret 5234 &
  local window
  window=$(xdotool search --sync --onlyvisible --class xterm)
  sleep 1
  xdotool mousemove 20 20 type --delay 60 "$2"
  sleep 1
  import -window "$window" -strip "docs/$1.png"
  kill $!
  wait $! || true
  rm -r "$home"
}

picture game $'0123\r5346\rx789o3\r54'
picture classroom $'p0123\r5346\r\t\t'
