# What the scripts in this folder share.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

step() { printf '\n== %(%T)T %s\n' -1 "$*"; }

skip() {
  echo "SKIPPED: $*" | tee -a "${skipped:-/dev/null}"
  exit "${skip_status:-0}"
}

# debian PACKAGE...: installs those that are missing.
debian() {
  dpkg -s "$@" &>/dev/null && return
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  ((EUID == 0)) || apt=(sudo -n "${apt[@]}")
  { "${apt[@]}" update && "${apt[@]}" install -y --no-install-recommends "$@"; } >/dev/null || skip "could not install $*"
}

# Lets cargo build the standard library for another system, with -Zbuild-std.
with_std_source() {
  export RUSTC_BOOTSTRAP=1
  local sysroot version copy
  sysroot=$(rustc --print sysroot)
  [[ -d $sysroot/lib/rustlib/src/rust/library ]] && return
  if ! command -v micromamba >/dev/null; then
    rustup component add rust-src || skip "could not get the standard library's source"
    return
  fi
  # A private copy of the toolchain takes the source, so that the machine's own stays as it is.
  version=$(rustc --version | cut -d' ' -f2) copy=$PWD/target/rust-$version
  if [[ ! -d $copy/lib/rustlib/src ]]; then
    micromamba create -q -y -p "$scratch/source" -c conda-forge --no-deps "rust-src=$version" ||
      skip "could not get the standard library's source"
    mkdir -p "$copy"
    cp -a "$sysroot"/{bin,lib} "$copy"
    cp -aL "$scratch/source/lib/rustlib/src" "$copy/lib/rustlib"
  fi
  export PATH=$copy/bin:$PATH
}

# type_check TARGET: the program compiles for another system, without a warning.
type_check() {
  with_std_source
  RUSTFLAGS='-D warnings' cargo check --quiet --locked --target "$1" --lib --bins --tests -Zbuild-std
}

# Unoptimised, the solver crawls; optimising every library as well would double the build.
quickly=(-Zbuild-std --config profile.dev.debug=false --config profile.dev.debug-assertions=false
  --config profile.test.debug=false --config profile.test.opt-level=0 --config profile.dev.package.bullcow.opt-level=1)

# proves COMMAND...: the program finds a known total from nothing.
proves() {
  local proof
  proof=$(HOME=$scratch "$@" --config config.toml solve --fresh --json 0123:1A1B)
  echo "$proof"
  [[ $proof == *'"total":2992,"exact":true'* ]]
}
