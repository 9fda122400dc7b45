# shellcheck shell=bash
# The Debian 13 system in which the programs are built for Windows, and run under Wine. It is kept in
# the cache, with the Qt that is built there. The caller has sourced packages.sh and roots.sh.

windows_system=${cache:?}/windows/system

# in_windows_system COMMAND... runs it in the checkout.
in_windows_system() {
    if [[ ! -e $windows_system/.complete ]]; then
        make_system trixie "$windows_system"
        sed -n 's/^deb /deb-src /p' "$windows_system/etc/apt/sources.list" \
            >"$windows_system/etc/apt/sources.list.d/sources.list"
        touch "$windows_system/.complete"
    fi
    in_system "$windows_system" "$cache/windows/work:/work" "${root:?}:/src" -- \
        CCACHE_DIR=/work/ccache CI="${CI:-}" env --chdir=/src "$@"
}
