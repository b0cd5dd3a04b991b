# shellcheck shell=bash
# Installs what is missing and builds. Sourced by the other scripts. It writes only to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${BEAMREF_BUILD:-$root/build}

say() { echo "beamref set-up: $*" >&2; }

give_up() {
  say "$@"
  exit 2
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    give_up "there is no sudo here. As root, run: $*"
  fi
}

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

update_apt() {
  [[ ${apt_is_updated:-} ]] || as_root apt-get update -qq >&2 || say "going on with the package lists as they are"
  apt_is_updated=yes
}

not_installed() {
  local package
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || echo "$package"
  done
}

install_packages() {
  has_apt || give_up "please install these (their Debian names), and run this again: $*"
  local missing
  mapfile -t missing < <(not_installed "$@")
  ((${#missing[@]} > 0)) || return 0
  say "installing with apt-get: ${missing[*]}"
  update_apt
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-remove --no-install-recommends "${missing[@]}" >&2 ||
    give_up "apt-get could not install ${missing[*]} without removing anything"
}

# Each argument is COMMAND, or COMMAND:PACKAGE if the names differ.
need_commands() {
  local wanted packages=()
  for wanted; do
    command -v "${wanted%%:*}" >/dev/null || packages+=("${wanted##*:}")
  done
  ((${#packages[@]} == 0)) || install_packages "${packages[@]}"
}

newest_boost() { apt-cache pkgnames libboost-json | sed -n 's/^libboost-json\(1\.[89][0-9]\)-dev$/\1/p' | sort -V | tail -n 1; }

install_boost() {
  [[ $(newest_boost) ]] || update_apt
  local version packages
  version=$(newest_boost)
  [[ $version ]] || give_up "apt has no Boost 1.81 or later. Install one, and name it in CMAKE_PREFIX_PATH"
  packages=(libboost{,-filesystem,-json,-program-options}"$version-dev")
  ((${version#1.} < 86)) || packages+=("libboost-process$version-dev")
  if apt-get install --simulate --no-remove "${packages[@]}" &>/dev/null; then
    install_packages "${packages[@]}"
    return
  fi
  [[ ! -d $build/boost/usr ]] || return 0
  say "Boost $version would replace your Boost, so it is unpacked into $build/boost instead"
  mkdir -p "$build/boost"
  (
    cd "$build/boost" || exit
    apt-get download -qq -o APT::Sandbox::User="$(id -un)" "${packages[@]}" libboost-{atomic,container,system}"$version-dev" >&2 || exit
    for archive in *.deb; do dpkg-deb --extract "$archive" . && rm "$archive"; done
  ) || give_up "cannot download Boost $version"
}

install_libraries() {
  has_apt || give_up "please install CMake 3.22, g++ 12 or clang 14, and the development files of Boost 1.81" \
    "(filesystem, json, program_options, process), fmt 9 and libseccomp, or later versions, and Catch2 for the tests." \
    "$build/setup.log says what was not found"
  install_packages g++ cmake ninja-build libfmt-dev libseccomp-dev "$@"
  install_boost
}

configure() {
  local options=("$@")
  [[ -f $build/CMakeCache.txt ]] || ! command -v ninja >/dev/null || options+=(-G Ninja)
  [[ ! -d $build/boost ]] || options+=("-DCMAKE_PREFIX_PATH=$build/boost/usr")
  cmake -S "$root" -B "$build" "${options[@]}" &>"$build/setup.log" && return
  # A failed attempt would be remembered, also after its cause is mended.
  is_configured || rm -f "$build/CMakeCache.txt"
  return 1
}

is_configured() { [[ -f $build/build.ninja || -f $build/Makefile ]]; }

# Shows the build only if it fails, or on a terminal once it has real work to do.
compile() {
  cmake --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "$@" 2>&1 | tee "$build/setup.log" |
    awk -v shown="$([[ -t 2 ]] && echo 1)" '
      /Building/ && !said++ { print "beamref set-up: building" }
      /Building/ && shown { printf "\r%s\033[K", substr($0, 1, 70); fflush() }
      END { if (said && shown) printf "\r\033[K" }' >&2
  ((PIPESTATUS[0] == 0)) && return
  tail -n 60 "$build/setup.log" >&2
  give_up "the build failed; all its output is in $build/setup.log"
}

# build_targets product|tests [TARGET...] Further options for CMake come from the array cmake_options.
build_targets() (
  local options=(${cmake_options[@]+"${cmake_options[@]}"}) packages=()
  [[ $1 == product ]] || options+=(-DBEAMREF_TESTS=ON) packages+=(catch2)
  shift
  mkdir -p "$build" || give_up "cannot make $build"
  exec 9>"$build/setup.lock"
  flock 9
  if ((${#options[@]} > 0)) || ! is_configured; then
    configure "${options[@]}" || {
      install_libraries "${packages[@]}"
      configure "${options[@]}" || give_up "CMake failed:"$'\n'"$(cat "$build/setup.log")"
    }
  fi
  (($# == 0)) || compile "$@"
)
