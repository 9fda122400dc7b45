# shellcheck shell=bash
# Configures and builds in build/. The caller sets root to the top of the checkout.

# build_targets TARGET...
build_targets() {
    local preset=default
    [[ -z ${CI:-} ]] || preset=ci
    if [[ -n ${CI:-} || ! -f ${root:?}/build/build.ninja ]]; then
        cmake -S "$root" --preset "$preset" >&2
    fi
    cmake --build "$root/build" --parallel "$(nproc)" --target "$@" >&2
}
