#!/usr/bin/env bash
# Remakes the pictures in docs/ from the real game.
# Debian packages needed: xvfb xauth xterm xdotool imagemagick fonts-dejavu-core fonts-wqy-microhei
set -euo pipefail
cd "$(dirname "$0")/.."
if [[ ${1:-} != --in-display ]]; then
  cargo build --release
  exec xvfb-run --auto-servernum --server-args='-screen 0 1600x1000x24' docs/pictures.sh --in-display
fi

# picture FILE SIZE KEYS...: a round against 5234. Each of KEYS is typed and makes a frame;
# `@300` holds the next for 3 s.
picture() {
  local file=$1 size=$2 home window frames=() hold=22
  shift 2
  home=$(mktemp -d)
  touch "$home/config.toml"
  LC_ALL=C.UTF-8 XDG_DATA_HOME=$home xterm -geometry "$size+0+0" -fa 'DejaVu Sans Mono' -fs 12 -bg '#121212' -fg '#e4e4e4' -b 10 -bw 0 \
    -e target/release/bullcow --config "$home/config.toml" --language en --game ZMA-CNZ &
  window=$(xdotool search --sync --onlyvisible --class xterm)
  sleep 1
  for keys; do
    [[ $keys == @* ]] && hold=${keys#@} && continue
    xdotool mousemove 20 20 type --delay 60 "$keys"
    sleep 0.5
    frames+=(-delay "$hold" "$home/${#frames[@]}.png") hold=22
    import -window "$window" "${frames[-1]}"
  done
  convert "${frames[@]}" +dither -layers Optimize -strip "docs/$file"
  kill $!
  wait $! || true
  rm -r "$home"
}

enter=$'\r'
picture round.gif 80x24 @120 '' 0 1 2 3 @90 "$enter" 6 7 8 9 @90 "$enter" @200 hy @450 h @120 h \
  5 3 4 2 @130 "$enter" 5 2 3 4 @60 "$enter" @450 ''
picture classroom.png 120x30 $'p0123\r5346\r5431\r\ty'
