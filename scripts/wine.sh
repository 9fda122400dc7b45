# shellcheck shell=bash
# start_wine FOLDER makes a new Windows there, which later wine commands use until wineserver --kill.
start_wine() {
    # The overrides keep Wine from offering downloads, and from adding to the desktop's menu.
    export WINEPREFIX=$1 WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
    mkdir -p "$WINEPREFIX"
    # A server that stays spares every command a second of starting one.
    wineserver --persistent &>/dev/null
    wineboot --init &>/dev/null
}
