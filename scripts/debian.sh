# shellcheck shell=bash
# Other Debian systems than this one: their packages in a folder, a root to work in, or their kernel under QEMU.
# Sourced after setup.sh.

# The same mirror as this machine's apt.
debian_mirror() {
  local mirror
  # shellcheck disable=SC2016 # apt expands it
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' 2>/dev/null | head -n 1)
  echo "${mirror:-http://deb.debian.org/debian}"
}

# bootstrap_debian RELEASE FOLDER makes a minimal system.
bootstrap_debian() {
  local http_proxy=${http_proxy:-} PATH=$PATH:/usr/sbin
  ((EUID == 0)) || give_up "debootstrap needs root"
  need_commands debootstrap
  if has_apt; then
    install_packages debian-archive-keyring
    eval "$(apt-config shell http_proxy Acquire::http::Proxy)"
  fi
  say "making a Debian $1 in $2"
  mkdir -p "$2"
  chmod 755 "$2"
  http_proxy=$http_proxy debootstrap --variant=minbase --force-check-gpg "$1" "$2" "$(debian_mirror)" >"$2/bootstrap.log" ||
    give_up "debootstrap failed: $(tail -n 3 "$2/bootstrap.log")"
  [[ -z $http_proxy ]] || echo "Acquire::http::Proxy \"$http_proxy\";" >"$2/etc/apt/apt.conf.d/90proxy"
  cp /etc/hosts "$2/etc/"
}

# inside FOLDER COMMAND... runs in that system's /beamref, which shows the folder $checkout, read-only, if that is set.
inside() {
  # The mounts go with the namespace.
  unshare --mount bash -eu -s "${checkout:-}" "$@" <<'SCRIPT'
checkout=$1 system=$2
shift 2
mount -t proc proc "$system/proc"
for folder in dev sys; do mount --rbind "/$folder" "$system/$folder"; done
[[ -z $checkout ]] || { mkdir -p "$system/beamref" && mount -o bind,ro "$checkout" "$system/beamref"; }
exec chroot "$system" /usr/bin/env -i -C /beamref HOME=/root PATH=/usr/sbin:/usr/bin:/sbin:/bin "$@" </dev/null
SCRIPT
}

# unpack_debian RELEASE ARCHITECTURE FOLDER PACKAGE... with what they depend on, once. It needs no root, and leaves
# this system's apt as it is.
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

# debian_kernel ARCHITECTURE FLAVOUR prints a folder that holds Debian 12's kernel and busybox.
debian_kernel() {
  unpack_debian bookworm "$1" "${build:?}/kernel-$2" "linux-image-$2" busybox-static
  echo "$build/kernel-$2"
}

# boot ARCHITECTURE KERNEL FOLDER [QEMU-OPTION...] starts an emulated machine with no network, whose root is FOLDER
# and busybox. It runs FOLDER/main with sh, and fails if that does.
boot() {
  local architecture=$1 kernel=$2 folder=$3 machine console
  shift 3
  case $architecture in
    amd64) console=ttyS0 machine=(qemu-system-x86_64) && need_commands cpio "${machine[0]}:qemu-system-x86" ;;
    arm64) console=ttyAMA0 machine=(qemu-system-aarch64 -machine virt -cpu cortex-a72) && need_commands cpio "${machine[0]}:qemu-system-arm" ;;
  esac
  mkdir -p "$folder"/{bin,dev,proc,sys,tmp}
  cp "$kernel/bin/busybox" "$folder/bin"
  cat >"$folder/init" <<'SCRIPT'
#!/bin/busybox sh
/bin/busybox --install -s /bin
mount -t proc proc /proc
mount -t sysfs sys /sys
mount -t devtmpfs dev /dev
mount -t tmpfs tmp /tmp
uname -srm
set -o pipefail
sh -eu /main </dev/null 2>&1 | cat && echo "the machine is done"
reboot -f
SCRIPT
  chmod 755 "$folder" "$folder/init"
  (cd "$folder" && find . | cpio --create --format newc --owner 0:0 --quiet) >"$folder.cpio"
  # With addresses that change, QEMU would translate each program anew whenever it starts.
  timeout 900 "${machine[@]}" -nodefaults -no-reboot -display none -serial stdio -m 2G -smp 1 \
    -kernel "$kernel"/boot/vmlinuz-* -initrd "$folder.cpio" \
    -append "console=$console quiet loglevel=1 panic=-1 mitigations=off cryptomgr.notests norandmaps no_timer_check" "$@" </dev/null |
    sed -u 's/\r$//' | tee "$folder.log" | sed -u '/^the machine is done$/d; /reboot: /d'
  grep -qx 'the machine is done' "$folder.log"
}
