# shellcheck shell=bash
# Minimal Debian systems in folders of their own, for building and checking on another release.
# The caller sets root to the top of the checkout, and has sourced packages.sh.

# shellcheck disable=SC2034  # The scripts that source this file read it.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/gameverse

require_root() {
    ((EUID == 0)) || { echo "$1 needs root, as it makes a Debian system in a folder." >&2 && exit 1; }
}

# make_system SUITE FOLDER replaces whatever is in the folder.
make_system() {
    local suite=$1 system=$2
    install_missing debootstrap
    rm -rf --one-file-system "$system"
    mkdir -p "$system"
    chmod 755 "$system"
    debootstrap --variant=minbase "$suite" "$system" >/dev/null
    # The new system reaches its packages as this one does, through any proxy.
    apt-config dump Acquire::http Acquire::https Acquire::Check-Valid-Until Acquire::Check-Date \
        >"$system/etc/apt/apt.conf.d/host"
    echo force-unsafe-io >"$system/etc/dpkg/dpkg.cfg.d/scratch"
    echo "127.0.0.1 localhost $HOSTNAME" >"$system/etc/hosts"
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$system/usr/sbin/policy-rc.d"
}

# in_system FOLDER [HOST_FOLDER:PLACE...] -- [VARIABLE=VALUE...] COMMAND...
# The command has its own mounts and processes, and all of them end with it.
in_system() {
    # shellcheck disable=SC2016  # The inner shell expands these.
    unshare --mount --pid --fork --kill-child bash -ec '
        system=$0
        mount -t proc proc "$system/proc"
        mount --rbind /dev "$system/dev"
        mount --rbind /sys "$system/sys"
        while [[ $1 != -- ]]; do
            mkdir -p "${1%:*}" "$system${1##*:}"
            mount --bind "${1%:*}" "$system${1##*:}"
            shift
        done
        chroot "$system" env -i HOME=/root LC_ALL=C.UTF-8 PATH=/usr/sbin:/usr/bin "${@:2}"
        exit
    ' "$@"
}

# copy_checkout FOLDER leaves out all that git ignores, such as the build folder.
copy_checkout() {
    mkdir -p "$1"
    git -C "${root:?}" -c safe.directory="$root" ls-files -z --cached --others --exclude-standard |
        tar -C "$root" --null --files-from - --ignore-failed-read -cf - | tar -C "$1" -xf -
}
