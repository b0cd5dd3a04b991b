# shellcheck shell=bash
# Debian's packages for another release or architecture, unpacked into a folder. Sourced after setup.sh.
# It needs no root, and leaves this system's apt as it is.

# The same mirror as this machine's apt.
debian_mirror() {
  local mirror
  # shellcheck disable=SC2016 # apt expands it
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | head -n 1)
  echo "${mirror:-http://deb.debian.org/debian}"
}

# unpack_debian RELEASE ARCHITECTURE FOLDER PACKAGE... with what they depend on. Does nothing the second time.
unpack_debian() {
  local release=$1 architecture=$2 folder=$3 state=$3.apt archive
  shift 3
  [[ $(cat "$folder/packages" 2>/dev/null) != "$release $*" ]] || return 0
  install_packages debian-archive-keyring
  say "unpacking $release's packages for $architecture into $folder: $*"
  rm -rf "$folder" "$state"
  mkdir -p "$folder" "$state"/{lists,archives}/partial
  touch "$state/status"
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(debian_mirror) $release main" >"$state/sources.list"
  local apt=(apt-get -qq -o "Dir::State=$state" -o "Dir::State::status=$state/status" -o "Dir::Cache=$state"
    -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=/dev/null -o Acquire::Languages=none
    -o "APT::Architecture=$architecture" -o "APT::Architectures=$architecture" -o "APT::Sandbox::User=$(id -un)")
  { "${apt[@]}" update && "${apt[@]}" install --download-only --no-install-recommends -y "$@"; } >&2 ||
    give_up "cannot download $*"
  for archive in "$state"/archives/*.deb; do dpkg-deb --extract "$archive" "$folder"; done
  rm -rf "$state"
  echo "$release $*" >"$folder/packages"
}
