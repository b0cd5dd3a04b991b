# shellcheck shell=bash
# Installs what is missing and builds. Sourced by the other scripts. It writes only to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${BEAMREF_BUILD:-$root/build}

# What the build needs, by each system's names. Debian's Boost is chosen below, and the four that end its list
# are for linking libarchive statically.
debian_libraries=(libfmt-dev libseccomp-dev libarchive-dev nettle-dev libeigen3-dev zlib1g-dev libbz2-dev liblzma-dev libzstd-dev)
fedora_packages=(gcc-c++ cmake ninja-build boost-devel fmt-devel libseccomp-devel libarchive-devel nettle-devel eigen3-devel catch-devel)
arch_packages=(gcc cmake ninja boost fmt libseccomp libarchive nettle eigen catch2)
conda_packages=(gxx cmake ninja libboost-devel fmt libseccomp libarchive nettle eigen catch2)

say() { echo "beamref set-up: $*" >&2; }

give_up() {
  say "$@"
  exit 2
}

other_ways() {
  cat <<TEXT
These work on any Linux:
  With root, build a .tar.gz that needs nothing but the kernel, in a private Debian 12:
    sudo $root/scripts/release
  Without root, unpack such a .tar.gz from another machine, or take the libraries from conda-forge:
    micromamba create -n beamref -c conda-forge ${conda_packages[*]}
    micromamba run -n beamref $root/scripts/beamref suite greedy random
TEXT
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    give_up "there is no sudo here. As root, run: $*"$'\n'"$(other_ways)"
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

boost_packages() {
  printf '%s\n' libboost{,-filesystem,-json,-program-options}"$1-dev"
  ((${1#1.} < 86)) || echo "libboost-process$1-dev"
}

# The oldest from 1.81 of which apt has every part. That is the system's default, if the default will do.
usable_boost() {
  local version offered
  offered=$(apt-cache pkgnames libboost)
  while read -r version; do
    if ((${version#1.} >= 81)) && ! boost_packages "$version" | grep -qvxF "$offered"; then
      echo "$version"
      return
    fi
  done < <(sed -n 's/^libboost\(1\.[0-9]*\)-dev$/\1/p' <<<"$offered" | sort -V)
}

# What apt has only in too old a version, a line each.
shortfalls() {
  local need version
  [[ $(usable_boost) ]] || echo "  Boost 1.81 or later"
  for need in g++:12 cmake:3.22 libfmt-dev:9 libseccomp-dev:2.5; do
    version=$(LC_ALL=C apt-cache policy "${need%:*}" | sed -n '/Candidate:/ { s/.*[: ]\([0-9][0-9.]*\).*/\1/p; q; }')
    dpkg --compare-versions "${version:-0}" ge "${need#*:}" || echo "  ${need%:*} ${need#*:} or later${version:+ (it has $version)}"
  done
}

require_recent_packages() {
  [[ $(apt-cache madison libboost-dev) ]] || update_apt
  local lacking
  lacking=$(shortfalls)
  [[ -z $lacking ]] || give_up "nothing was installed, because this system's apt lacks:"$'\n'"$lacking"$'\n'"$(other_ways)"
}

install_boost() {
  local version packages
  version=$(usable_boost)
  mapfile -t packages < <(boost_packages "$version")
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

name_packages() {
  give_up "something is missing, as $build/setup.log says. Please install it, and run this again.
  Fedora: sudo dnf install ${fedora_packages[*]}
  Arch:   sudo pacman -S --needed ${arch_packages[*]}
docs/install.md has the versions. RHEL 9's are too old.
$(other_ways)"
}

install_libraries() {
  has_apt || name_packages
  require_recent_packages
  install_packages g++ cmake ninja-build "${debian_libraries[@]}" "$@"
  install_boost
}

configure() {
  local options=("$@")
  [[ -f $build/CMakeCache.txt ]] || ! command -v ninja >/dev/null || options+=(-G Ninja)
  [[ ! -d $build/boost ]] || options+=("-DCMAKE_PREFIX_PATH=$build/boost/usr")
  cmake -S "$root" -B "$build" "${options[@]}" &>"$build/setup.log" && touch "$build/configured" && return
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
  # A newer checkout may need a library that is not here yet.
  if ((${#options[@]} > 0)) || ! is_configured || [[ $root/scripts/libraries.cmake -nt $build/configured ]]; then
    configure "${options[@]}" || {
      install_libraries "${packages[@]}"
      configure "${options[@]}" || give_up "CMake failed:"$'\n'"$(cat "$build/setup.log")"
    }
  fi
  (($# == 0)) || compile "$@"
)
